export const list = {
  showMore: 'Mehr anzeigen',
  details: 'Details',
  more: '{count, plural, one {eine weitere Person} other {# weitere}}',
} as const;
