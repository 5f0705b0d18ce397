export const list = {
  showMore: 'Show more',
  details: 'Details',
  // The end of a list: "A, B and C".
  and: '{others} and {last}',
  more: '{count} more',
} as const;
