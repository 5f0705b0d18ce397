export const listWording = {
  showMore: 'Show more',
  details: 'Details',
};
