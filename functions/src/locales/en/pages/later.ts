/** What is said of a change to "this and all later ones". */
export const later = {
  failed: 'The later meetings could not be loaded.',
  loading: 'Loading the later meetings',
  dates: 'Meetings that this reaches',
  nobody: 'Nobody needs to be told.',
  reaches: {
    edit: 'This changes {count, plural, one {{count} meeting} other {{count} meetings}}.',
    'call-off': 'This calls off {count, plural, one {{count} meeting} other {{count} meetings}}.',
    delete: 'This deletes {count, plural, one {{count} meeting} other {{count} meetings}}.',
  },
  told: 'Those booked or waiting are told: {bound, select, atLeast {at least } other {}}{count, plural, one {{count} person} other {{count} people}}.',
  toldOfEdit:
    'Where the time, place, link or arrival note changes, those booked or waiting are told: {bound, select, atLeast {at least } other {}}{count, plural, one {{count} person} other {{count} people}} in all.',
  requestsToo: 'That includes those who have asked for a place.',

  edit: {
    keepsStart:
      'This meeting has started, so it keeps its date and time unless you give it a future start. Your other changes reach it too.',
    laterKeepsStart: 'Already under way, and so moved only to a future start: {dates}.',
    skipped: 'Called off or over, and so not changed: {dates}.',
    differences: 'Later meetings differ from this one',
    differencesHint: 'Tick what they should take from it.',
    differsOn: 'Differs on {dates}.',
    replaced: 'Your change replaces it there.',
    venue: 'Location or link',
    opening: 'When booking opens',
    fee: 'Price and payment link',
    nothingChosen:
      'Nothing is changed yet. Tick what the later meetings should take from this one.',
    reset: 'Put dates that were moved by hand back in rhythm',
    resetHint:
      'Otherwise {dates} {count, plural, one {keeps its} other {keep their}} date, and any time set by hand.',
    done: '{count, plural, one {{count} meeting} other {{count} meetings}} changed.',
    keptStart: 'The one that had started keeps its start.',
  },
} as const;
