/** Manage: requests, the draw, answers and another date. */
export const requests = {
  list: {
    title: 'Requests',
    hint: 'The oldest come first. A request takes no place until you admit it, and lapses at the start.',
    started: 'The meeting has started, so these lapse within minutes.',
    calledOff: 'These were open when the meeting was called off, and need no answer.',
    nobody: 'No request awaits an answer.',
    select: 'Select {name}',
    selectAll: 'Select all',
    selectShown: 'Select the {count, number} shown',
    failed: 'The requests could not be loaded',
  },
  beingPlaced:
    '{count, plural, one {# request gets its} other {# requests get their}} result within minutes.',

  admit: {
    action: 'Admit',
    person: 'Admit {name}',
    selected: '{count, plural, =0 {Admit} other {Admit #}}',
    question: '{count, plural, one {Admit {names}?} other {Admit # requests?}}',
    text: '{count, plural, one {They are told.} other {{names} are admitted in the order that they asked, and are told.}}',
  },
  decline: {
    action: 'Decline',
    person: 'Decline {name}',
    selected: '{count, plural, =0 {Decline} other {Decline #}}',
    question: '{count, plural, one {Decline {names}?} other {Decline # requests?}}',
    text: '{count, plural, one {They} other {{names}}} are told, and cannot ask for this date again. You can still change your mind.',
  },
  word: {
    label: 'A Word for Them',
    hint: '{count, plural, one {Optional. They get it with your answer.} other {Optional. Each of them gets it with your answer.}}',
  },

  forecast: {
    free: '{count, plural, =0 {No places are} one {Only # place is} other {Only # places are}} free.',
    waiting:
      '{all, plural, one {They} other {{count, number} of these requests}} will go on the waitlist.',
    refused:
      '{all, plural, one {They} other {{count, number} of these requests}} cannot be admitted, as nobody can join the waitlist now.',
  },
  report: {
    booked: '{count, plural, one {# request got its place.} other {# requests got their places.}}',
    waitlisted: '{count, plural, one {# request} other {# requests}} went on the waitlist.',
    declined: '{count, plural, one {# request was} other {# requests were}} declined.',
    passedOver:
      '{count, plural, one {# request was} other {# requests were}} answered or withdrawn already, and left as {count, plural, one {it was} other {they were}}.',
    refused:
      'There was no room for {names}, so {count, plural, one {that request is} other {those requests are}} still open.',
    partly: 'The first {count, number} of {all, number} went through. Try again to send the rest.',
    close: 'Close this report',
  },

  /** Requests that have ended without a place, and that an organiser can take up again. */
  closed: {
    declined: {
      title: 'Declined requests',
      hint: 'They cannot ask for this date again, but you can admit them after all.',
    },
    lapsed: {
      title: 'Lapsed requests',
      hint: 'These had no answer by the start. Until the end, you can still admit them if there is room.',
    },
    admit: 'Admit {name} after all',
    backInDraw: 'They go back into the draw, like anyone else who has asked.',
    done: { waitlisted: '{name} is on the waitlist', requested: '{name} is back in the draw' },
    failed: 'These requests could not be loaded',
  },

  draw: {
    title: 'The draw',
    planned: 'It is drawn on {moment}.',
    due: 'It is drawn within minutes.',
    opens: 'Members can ask from {moment}.',
    byTurns:
      'Those who have missed the most draws in a row come first, and ties go by lot. Places that you hold stay out of the draw.',
    byLot:
      'This group is in no series or club, so the lot alone decides. Places that you hold stay out of the draw.',
    missed: '{count, plural, one {Missed the last one} other {Missed the last #}}',
    failed: 'The draw could not be loaded',
    now: {
      action: 'Draw now',
      question: 'Draw now?',
      text: '{count, plural, =0 {Nobody has asked yet, so nobody is drawn.} one {The one request gets its result.} other {The # requests get their results.}} Members were told that they could ask until {moment}. Anyone who asks after the draw gets what is left, or waits behind its line. This cannot be undone.',
      confirm: 'Yes, draw now',
      done: 'The draw is made',
      failed: 'The draw could not be made',
    },

    order: 'Order of the draw',
    drawn:
      '{count, plural, =0 {Nobody had asked by the draw on {moment}.} one {# request was drawn on {moment}.} other {# requests were drawn on {moment}.}}',
    orderedByTurns:
      'Those who had missed the most draws in a row came first, and ties went by lot.',
    orderedByLot: 'The lot alone decided.',
    inSteps:
      '{settled, number} of {entrants, number} have their result so far. The rest follow shortly.',
    hadMissed: '{count, plural, one {Had missed the last one.} other {Had missed the last #.}}',
    results: {
      booked: 'Got a place',
      waitlisted: 'Waitlisted',
      'turned-away': 'Waitlist was full',
    },
    since: {
      booked: 'Has a place now.',
      waitlisted: 'Is on the waitlist now.',
      requested: 'Has asked again.',
      cancelled: 'Has cancelled since.',
      removed: 'Was removed since.',
      released: 'Lost the place by not answering “Still coming?”.',
      declined: 'Asked again, and was declined.',
      lapsed: 'Asked again, and had no answer by the start.',
      'turned-away': 'Asked again, and found the waitlist full.',
    },
    check: 'Check the lot',
    recipe:
      'Ties are ordered by the SHA-256 of “seed:userId”, lowest first. This seed was made at the draw, so nobody could foresee the order:',
  },

  answers: {
    earlier: 'Earlier wording',
    failed: 'Their answers could not be loaded.',
  },

  overflow: {
    offer: '{count, number} missed out: offer another date',
    offered: 'Another date was offered on {moment}.',
  },
} as const;
