export const profile = {
  page: 'Mein Profil',
  intro: 'Wie andere dich sehen und wie du bei deinen Gruppen auf dem Laufenden bleibst.',
  noName: 'Mitglied',
  verified: 'Bestätigt',
  notVerified: 'Nicht bestätigt',
  edit: 'Profil bearbeiten',
  dialog: 'Profil bearbeiten',
  name: 'Dein Name',
  photo: 'Deine Foto-URL',
  save: 'Speichern',
  saved: 'Profil gespeichert',
  failed: 'Das Profil konnte nicht gespeichert werden',
} as const;

export const languageSetting = {
  intro: 'Die Sprache, die du für die Seiten wählst, gilt auch für deine E-Mails.',
  pages: 'Seiten in diesem Browser',
  mail: 'Deine E-Mails und Kalender-Abos',
  failed: 'Die Sprache deiner E-Mails konnte nicht geladen werden.',
  notSaved: 'Die Sprache wurde nicht gespeichert',
} as const;
