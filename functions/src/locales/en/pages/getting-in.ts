/** What a member learns of their request, their answers and the fee. Only groups that have those load it. */
export const gettingIn = {
  request: {
    asked:
      '{places, plural, one {You have no place yet.} other {Your request is for # places, and you have none yet.}}',
    draw: 'The draw is on {moment}, and we will tell you the result.',
    drawing: 'The places are being drawn. Your result will show here in a few minutes.',
    late: 'You asked after the time of the draw, so you come behind those who are in it. Your result will show here in a few minutes.',
    placing:
      'Places are being given in the order of asking. Your result will show here in a few minutes.',
    approval: 'We will tell you when the organiser has answered.',
    started: 'The group started before your request was answered, so you do not have a place.',
  },

  standing: {
    missed:
      '{missed, plural, =0 {You have no missed draw to make up for. Anyone who has one goes first, and then the lot decides.} one {You missed the last one, so you go first, ahead of everyone who has not missed one.} other {You missed the last #, so you go first, ahead of everyone who has missed fewer.}}',
    tooLarge:
      'Your party of {places} is larger than the room there is, so it would go on the waitlist. Bring fewer to have a chance.',
    failed: 'Your standing in the draw could not be loaded.',
  },

  result: {
    rank: 'You were number {rank, number} of {entrants, number} in the draw',
    why: '{missed, plural, =0 {You had missed none.} one {You had missed the last one.} other {You had missed the last #.}} Those who have missed the most draws in a row go first, and the lot decides between equals.',
    byLot: 'The lot alone decided, and nothing carries over to another group.',
    tooFewLeft:
      'At your turn only {left, plural, one {# place was} other {# places were}} left, which is too few for your party.',
    nextTime: {
      won: 'As you got a place, you start the next draw with no misses.',
      placedSince: 'You have got a place since, so you start the next draw with no misses.',
      waitlisted:
        'Unless a place comes free for you, this miss puts you further ahead in the next draw that you enter.',
      'turned-away': 'This miss puts you further ahead in the next draw that you enter.',
    },
  },

  turnedAway: {
    title: 'No place this time',
    text: 'There was no room for you, and the waitlist was full too.',
  },

  answers: {
    askTitle: 'The organiser asks',
    title: 'Your answers',
    none: 'Not answered',
    earlier: '{label} (as it was asked before)',
    prompt:
      '{count, plural, one {A question awaits your answer. It is new, or has changed.} other {# questions await your answer. They are new, or have changed.}}',
    changed: 'The questions have changed since you answered.',
    answer: 'Answer the questions',
    change: 'Change answers',
    save: 'Save',
    saved: 'Answers saved',
    notSaved: 'Your answers could not be saved',
    failed: 'Your answers could not be loaded.',
  },

  fee: {
    title: 'Payment',
    pay: 'Payment link',
    link: 'The link is the organiser’s, and leads to {host}. {site} handles no money.',
    direct: 'Any payment goes to the organiser. {site} handles no money.',
    notYet: 'There is nothing to pay until you have a place.',
    paid: 'The organiser has marked you as paid.',
  },
} as const;
