export const announcements = {
  title: 'Von der Orga',
  earlier: 'Frühere anzeigen',
  failed: 'Die Ankündigungen konnten nicht geladen werden.',
} as const;
