function span(hours: number): string {
  if (hours > 24 && hours % 24 === 0) return `${hours / 24} days`;
  return hours === 1 ? '1 hour' : `${hours} hours`;
}

/** The conditions that an organiser can put on a group. */
export const conditionsWording = {
  minimum: {
    missing: (count: number): string => `Needs ${count} more to go ahead`,
    enough: 'Enough have booked so far',
    rule: (count: number, deadline: string): string =>
      `Runs if ${count} ${count === 1 ? 'has' : 'have'} booked by ${deadline}. ` +
      'If not, it is called off and everyone is told.',
    confirmed: 'Going ahead',
    confirmedText: 'Enough people had booked by the deadline.',
  },

  question: {
    rule: (hours: number): string => `We ask “Still coming?” ${span(hours)} before`,
    ruleText:
      'One tap keeps your place. With no answer by halfway to the start, it may go to someone ' +
      'who is waiting.',
    briefRule: (hours: number): string =>
      `We ask “Still coming?” ${span(hours)} before. Answer to keep your place.`,
    title: 'Still coming?',
    deadline: (moment: string): string =>
      `Answer by ${moment}, or your place may go to someone who is waiting.`,
    yes: "Yes, I'm coming",
    thanks: 'Your place is safe. See you there!',
    failed: 'Your answer could not be saved',
  },
};
