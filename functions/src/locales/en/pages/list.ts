export const list = {
  showMore: 'Show more',
  details: 'Details',
  // The end of a list: "A, B and 3 more".
  more: '{count} more',
} as const;
