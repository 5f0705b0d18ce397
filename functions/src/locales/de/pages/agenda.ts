export const agenda = {
  today: 'Heute · {date}',
  twoClocks: '{time} · {ownTime} {zone}',
} as const;
