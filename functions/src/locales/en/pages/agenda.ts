/** A list of dates from many places, shown by one calendar and clock. */
export const agenda = {
  today: 'Today · {date}',
  twoClocks: '{time} · {ownTime} {zone}',
} as const;
