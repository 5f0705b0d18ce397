export const list = {
  showMore: 'Mehr anzeigen',
  details: 'Details',
  and: '{others} und {last}',
  more: '{count, plural, one {eine weitere Person} other {# weitere}}',
} as const;
