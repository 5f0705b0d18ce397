export const announcements = {
  title: 'From the organiser',
  earlier: 'Show earlier',
  failed: 'The announcements could not be loaded.',
} as const;
