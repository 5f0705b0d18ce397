export const overview = {
  page: 'Overview',
  welcome: 'Welcome, {name}!',
  intro: 'The groups you run and the places you hold, at a glance.',
  created: 'Groups Created',
  applied: 'Groups Applied',
  failed: 'Your overview could not be loaded',
} as const;
