export const agenda = {
  today: 'Hoy · {date}',
  twoClocks: '{time} · {ownTime} {zone}',
} as const;
