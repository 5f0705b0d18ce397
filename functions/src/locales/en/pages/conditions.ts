/** The conditions that an organiser can put on a group. */
export const conditions = {
  minimum: {
    missing: 'Needs {count} more to go ahead',
    enough: 'Enough have booked so far',
    rule: 'Runs if {count, plural, one {{count} has} other {{count} have}} booked by {deadline}. If not, it is called off and everyone is told.',
    confirmed: 'Going ahead',
    confirmedText: 'Enough people had booked by the deadline.',
    onceAdmitted: 'A request counts once it is admitted.',
    withDraw: {
      enough: 'Enough have asked so far',
      rule: 'Runs if {count, plural, one {{count} has} other {{count} have}} asked for a place or booked by {deadline}. If not, it is called off and everyone is told.',
      confirmedText: 'Enough people had asked or booked by the deadline.',
    },
  },

  opening: {
    title: 'Booking opens on {moment}',
    text: 'Keep this page open if you like: it needs no reload.',
  },

  draw: {
    title: 'No need to hurry: places are drawn',
    when: 'Ask any time until the draw on {moment}.',
    whenOpen: 'Once booking opens, ask any time until the draw on {moment}.',
    byTurns: 'Whoever missed out comes first next time.',
    byLot: 'The lot alone decides, so everyone has the same chance.',
    asked:
      '{count, plural, =0 {Nobody has asked yet.} other {{count, plural, one {# has} other {# have}} asked{guests, plural, =0 {} one {, with # guest,} other {, with # guests,}} for {places, plural, one {# place} other {# places}}.}}',
  },
  drawing: {
    title: 'The places are being drawn',
    text: 'The result will show here in a few minutes. Whoever asks now comes behind those in the draw.',
  },
  drawn: {
    title: 'The places have been drawn',
    text: 'Any that are left go to whoever books first. The waitlist starts with those who missed out in the draw.',
  },
  approval: {
    title: 'The organiser admits people',
    text: 'Members ask for a place, and are told the answer. A request holds no place.',
    full: 'There is no room just now, so whoever is admitted joins the waitlist.',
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
