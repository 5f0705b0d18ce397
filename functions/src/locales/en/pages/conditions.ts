/** The conditions that an organiser can put on a group. */
export const conditions = {
  minimum: {
    missing: 'Needs {count} more to go ahead',
    enough: 'Enough have booked so far',
    rule: 'Runs if {count, plural, one {{count} has} other {{count} have}} booked by {deadline}. If not, it is called off and everyone is told.',
    confirmed: 'Going ahead',
    confirmedText: 'Enough people had booked by the deadline.',
  },

  // {days} is 0 unless the time is two or more whole days.
  question: {
    rule: 'We ask “Still coming?” {days, plural, =0 {{hours, plural, one {{hours} hour} other {{hours} hours}}} other {{days} days}} before',
    ruleText:
      'One tap keeps your place. With no answer by halfway to the start, it may go to someone who is waiting.',
    briefRule:
      'We ask “Still coming?” {days, plural, =0 {{hours, plural, one {{hours} hour} other {{hours} hours}}} other {{days} days}} before. Answer to keep your place.',
    title: 'Still coming?',
    deadline: 'Answer by {moment}, or your place may go to someone who is waiting.',
    yes: "Yes, I'm coming",
    thanks: 'Your place is safe. See you there!',
    failed: 'Your answer could not be saved',
  },
} as const;
