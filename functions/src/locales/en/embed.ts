/** A club's coming dates, framed on its own website. */
export const embed = {
  title: 'Coming dates of {club}',
  heading: 'Coming up',
  more: 'See all dates on {site}',
  visit: 'See the club on {site}',
  empty: { title: 'No public dates yet', text: 'New dates will show here as they are added.' },
  missing: {
    title: 'This club was not found',
    text: 'It may have closed, or its address may be mistyped.',
  },
  failed: {
    title: 'The dates could not be loaded',
    text: 'Try again in a moment, or open the club’s page.',
  },
} as const;
