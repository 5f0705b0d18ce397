/** What organisers are told while a group or a club awaits an operator's approval. */
export const approval = {
  title: 'Awaiting approval',
  group:
    'It works by its link now, so you can share it and take bookings. It will be listed once the people who run this site have approved it.',
  club: 'The club works by its link now, so you can share it and people can join. It will be listed once the people who run this site have approved it.',
  brief: 'It works by its link, and will be listed once approved.',
} as const;
