/** The guided start of a club. */
export const moveIn = {
  page: 'Set Up Your Club',
  title: 'Set up {club}',
  intro:
    'Bring your dates, your people and your website. You can skip any step and come back to it.',
  steps: { dates: 'Dates', people: 'People', website: 'Website' },
  next: { dates: 'Next: People', people: 'Next: Website', website: 'Finish' },
  leave: 'Skip to the Club',
} as const;
