export const account = {
  title: 'Deine Daten',
  intro: 'Hol dir eine Kopie von allem, was wir über dich speichern, oder verabschiede dich ganz.',
  download: 'Daten herunterladen',
  downloadFailed: 'Deine Daten konnten nicht heruntergeladen werden',
  fileName: 'meine-daten.json',
  delete: 'Mein Konto löschen',
  dialog: {
    title: 'Dein Konto löschen?',
    text: 'Deine Plätze gehen an Wartende. Deine Gruppen werden gelöscht und ihre Mitglieder informiert. Auch deine Nachrichten und Bilder werden gelöscht. Das lässt sich nicht rückgängig machen.',
    clubGroups: 'Gruppen, die du für einen Club erstellt hast, bleiben bei diesem Club.',
    clubPasses:
      '{club} geht an die Person über, die am längsten zur Orga gehört, und besteht weiter.',
    clubGoes:
      'Bei {club} gehört sonst niemand zur Orga, daher wird der Club mit all seinen Gruppen gelöscht. Wenn er bleiben soll, übergib ihn vorher.',
    clubsFailed:
      'Deine Clubs konnten nicht geladen werden. Jeder Club, den du leitest, geht an die Person über, die am längsten zur Orga gehört. Gibt es keine, wird er mit seinen Gruppen gelöscht.',
    confirm: 'Ja, löschen',
  },
  signInAgain: {
    password: 'Dein Passwort',
    wrongPassword: 'Das ist nicht dein Passwort.',
    withGoogle: 'Google bittet dich gleich, dich noch einmal anzumelden.',
    noPassword:
      'Du hast kein Passwort oder hast es vergessen? Du kannst dich auch per Link anmelden.',
    linkSent:
      'Nutze den Link, den wir an {email} gesendet haben. Danach wird vier Minuten lang kein Passwort verlangt.',
  },
  deleted: 'Dein Konto wurde gelöscht.',
} as const;
