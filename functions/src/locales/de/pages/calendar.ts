export const calendar = {
  add: 'In den Kalender',
  google: 'Google Kalender',
  file: 'Apple, Outlook oder andere (.ics)',
  fileFailed: 'Die Kalenderdatei konnte nicht heruntergeladen werden',

  feed: {
    title: 'Kalender-Abo',
    intro:
      'Einmal abonniert, erscheinen deine Buchungen und eigenen Gruppen in deinem Kalender, mit jeder Änderung.',
    show: 'Abo-Adresse anzeigen',
    address: 'Abo-Adresse',
    secret:
      'Behalte sie für dich: Wer sie hat, sieht, wo du sein wirst. In Google Kalender fügst du sie unter „Weitere Kalender“, „Per URL“ ein.',
    subscribe: 'Abonnieren',
    copy: 'Kopieren',
    failed: 'Deine Abo-Adresse konnte nicht geladen werden',
    reset: {
      action: 'Adresse zurücksetzen',
      title: 'Abo-Adresse zurücksetzen?',
      text: 'Die alte Adresse funktioniert dann nicht mehr. Jeder deiner Kalender braucht also die neue.',
      confirm: 'Ja, zurücksetzen',
      done: 'Dein Abo hat eine neue Adresse',
      failed: 'Die Adresse konnte nicht zurückgesetzt werden',
    },
  },
} as const;
