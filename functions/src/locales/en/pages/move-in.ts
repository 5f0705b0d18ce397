/** The guided start of a club. */
export const moveIn = {
  page: 'Set Up Your Club',
  title: 'Set up {club}',
  intro: 'You can skip any step, and find it later under Manage Club.',
  steps: { dates: 'Dates', people: 'People', website: 'Website' },
  next: { dates: 'Next: People', people: 'Next: Website', website: 'Finish' },
  leave: 'Skip to the Club',
} as const;
