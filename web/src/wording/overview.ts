export const overviewWording = {
  page: 'Overview',
  welcome: (name: string | null): string => `Welcome, ${name ?? 'User'}!`,
  intro: 'The groups you run and the places you hold, at a glance.',
  created: 'Groups Created',
  applied: 'Groups Applied',
  failed: 'Your overview could not be loaded',
};
