export const failure = {
  sessionEnded: 'Deine Sitzung ist abgelaufen. Bitte melde dich erneut an.',
  unknown: 'Bei uns ist etwas schiefgelaufen. Bitte versuch es noch einmal.',
  commonWords: 'Zu viele Titel enthalten eines dieser Wörter. Ergänze ein selteneres Wort.',
  retry: 'Erneut versuchen',
  connectionLost:
    'Verbindung verloren. Sobald sie wieder da ist, aktualisiert sich diese Seite von selbst.',
  part: 'Ein Teil dieser Seite konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.',
  needsScripts: 'Diese Seite braucht JavaScript. Schalte es im Browser ein und lade die Seite neu.',
  badLink: 'Dieser Link funktioniert nicht',
  linkNotChecked: 'Dieser Link konnte nicht geprüft werden',
  route: {
    page: 'Fehler',
    title: 'Diese Seite konnte nicht angezeigt werden',
    text: 'Prüfe deine Verbindung und lade die Seite neu.',
    reload: 'Neu laden',
    home: 'Zur Startseite',
  },
  causes: {
    unreachable:
      'Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.',
    denied:
      'Der Server hat den Zugriff verweigert. Versuch es noch einmal oder melde dich erneut an.',
    wrongCredentials: 'E-Mail-Adresse und Passwort passen zu keinem Konto.',
    invalidEmail: 'Gib eine E-Mail-Adresse wie name@example.org ein.',
    missingEmail: 'Gib deine E-Mail-Adresse ein.',
    missingPassword: 'Gib dein Passwort ein.',
    emailTaken: 'Mit dieser Adresse gibt es schon ein Konto. Melde dich stattdessen an.',
    hasPassword: 'Mit dieser Adresse gibt es schon ein Konto. Melde dich mit dessen Passwort an.',
    tooManyAttempts: 'Es gab zu viele Versuche. Warte kurz und versuch es noch einmal.',
    disabled: 'Dieses Konto wurde deaktiviert.',
    popupBlocked: 'Dein Browser hat das Google-Fenster blockiert.',
    popupClosed: 'Das Google-Fenster wurde geschlossen, bevor du angemeldet warst.',
    otherGoogleAccount:
      'Das ist ein anderes Google-Konto. Wähle das, mit dem du dich auf dieser Website anmeldest.',
    staleLink: 'Dieser Link ist abgelaufen oder wurde schon genutzt. Fordere einen neuen an.',
  },
} as const;
