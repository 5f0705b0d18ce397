export const series = {
  every: { week: 'Weekly', fortnight: 'Fortnightly', month: 'Monthly' },
  onWeekday: {
    week: 'Weekly on {weekday}',
    fortnight: 'Fortnightly on {weekday}',
    month:
      'Monthly on the {week, select, 1 {first} 2 {second} 3 {third} 4 {fourth} other {last}} {weekday}',
  },
  preview: 'Dates',
  pastGap: 'On {date} the clocks skip {skipped}, so that meeting starts at {actual} ({zone}).',
  scopes: { one: 'This meeting only', later: 'This and all later ones' },
  dates: 'Meetings of the series',
  intro: 'Each date has its own places, and is booked by itself.',
  calledOff: '{date}, called off',
  showAll: 'Show all {count} dates',
  share: 'Share the series',
  next: 'Next meeting: {date}',
  failed: 'This series could not be loaded',
} as const;
