export const overview = {
  page: 'Overview',
  welcome: 'Welcome, {name}!',
  intro: 'The groups you run and the places you hold, at a glance.',
  created: 'Groups Created',
  applied: 'Groups Applied',
  failed: 'Your overview could not be loaded',
  next: {
    title: 'Your next ticket',
    failed: 'Your next ticket could not be loaded.',
    none: { title: 'No plans just now', text: 'Book a group, and your ticket will wait here.' },
    further: { title: 'No ticket to show here', text: 'Your bookings have the whole list.' },
    find: 'Find a group',
    seeAll: 'See your bookings',
  },
} as const;
