export const approval = {
  title: 'Wartet auf Freigabe',
  group:
    'Der Link funktioniert schon, du kannst die Gruppe also teilen und Buchungen annehmen. Gelistet wird sie, sobald das Team dieser Website sie freigegeben hat.',
  club: 'Der Link funktioniert schon, du kannst den Club also teilen, und andere können beitreten. Gelistet wird er, sobald das Team dieser Website ihn freigegeben hat.',
  brief: 'Funktioniert per Link und wird nach der Freigabe gelistet.',
} as const;
