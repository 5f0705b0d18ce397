export const auth = {
  email: 'E-Mail',
  password: 'Passwort',
  or: 'oder',
  accessDenied: 'Kein Zugriff. Bitte melde dich an.',
  leadsBack: 'Danach bringen wir dich direkt zurück.',

  signIn: {
    page: 'Anmelden',
    pageWhenSignedIn: 'Angemeldet',
    intro: 'Deine Gruppen und Buchungen warten schon.',
    submit: 'Anmelden',
    google: 'Mit Google anmelden',
    forgot: 'Passwort vergessen',
    noAccount: 'Neu hier?',
    signUp: 'Jetzt registrieren',
    done: 'Du bist angemeldet',
    failed: 'Anmeldung fehlgeschlagen',
  },

  link: {
    ask: 'Link per E-Mail senden',
    sent: 'Schau in dein Postfach',
    sentTo:
      'Ein Link ist unterwegs an {email}. Er meldet dich auf jedem Gerät an und gilt eine Stunde. Wenn du diese E-Mails gestoppt hast, nutze stattdessen „Passwort vergessen“.',
    again: 'Erneut senden',
    sentAgain: 'Erneut gesendet',
    correct: 'Adresse korrigieren',
    failed: 'Der Link konnte nicht gesendet werden',
  },

  signUp: {
    page: 'Registrieren',
    intro: 'Mit einem Konto kannst du Plätze buchen und eigene Gruppen starten.',
    name: 'Name',
    nameHint: 'Dein Vor- und Nachname.',
    nameTooShort:
      '{least, plural, =5 {Der Name muss mindestens 5 Zeichen haben} one {Bitte gib einen Namen an.} other {Der Name muss mindestens # Zeichen haben}}',
    photo: 'Foto-URL',
    submit: 'Registrieren',
    google: 'Mit Google registrieren',
    haveAccount: 'Du hast schon ein Konto?',
    signIn: 'Anmelden',
    done: 'Dein Konto ist erstellt!',
    failed: 'Das Konto konnte nicht erstellt werden',
  },

  newPassword: {
    confirm: 'Passwort bestätigen',
    confirmMissing: 'Bitte bestätige das Passwort.',
    mismatch: 'Die Passwörter stimmen nicht überein.',
    tooWeak: 'Das Passwort muss alle Anforderungen erfüllen.',
    checklist: 'Anforderungen an das Passwort',
    met: 'Erfüllt',
    unmet: 'Nicht erfüllt',
    rules: {
      length: '{least, number} bis {most, number} Zeichen',
      lower: 'Ein Kleinbuchstabe',
      upper: 'Ein Großbuchstabe',
      digit: 'Eine Ziffer',
      special: 'Ein Sonderzeichen',
    },
  },

  popupBlocked: {
    text: 'Dein Browser hat das Google-Fenster blockiert. Drück noch einmal auf den Button: Beim zweiten Versuch klappt es oft. Mit einer E-Mail-Adresse geht es überall.',
    link: 'Mit E-Mail registrieren',
    onSignUp:
      'Dein Browser hat das Google-Fenster blockiert. Drück noch einmal auf den Button oder registriere dich mit dem Formular oben.',
  },

  welcomeBack: {
    title: 'Willkommen zurück',
    text: 'Du bist als {who} angemeldet. Um das Konto zu wechseln, melde dich bitte zuerst ab.',
    dashboard: 'Zum Dashboard',
    signOut: 'Abmelden',
  },

  forgotPassword: {
    page: 'Passwort vergessen',
    intro:
      'Gib deine E-Mail-Adresse an. Wir senden dir einen Link, mit dem du ein neues Passwort wählen kannst.',
    submit: 'Link senden',
    sent: 'Wenn es zu {email} ein Konto gibt, ist ein Link zum Zurücksetzen des Passworts unterwegs.',
    back: 'Zurück zur Anmeldung',
  },

  resetPassword: {
    page: 'Neues Passwort wählen',
    intro: 'Für {email}.',
    password: 'Neues Passwort',
    submit: 'Passwort speichern',
    done: 'Passwort geändert. Melde dich mit dem neuen an.',
    askAgain: 'Neuen Link anfordern',
  },

  verification: {
    needed:
      'Deine E-Mail-Adresse ist noch nicht bestätigt. Öffne den Link in der E-Mail, die wir dir gesendet haben.',
    resend: 'E-Mail erneut senden',
    sent: 'E-Mail zur Bestätigung gesendet',
    failed: 'Die E-Mail zur Bestätigung konnte nicht gesendet werden',
    page: 'E-Mail-Adresse bestätigen',
    done: 'Deine E-Mail-Adresse ist bestätigt',
    profile: 'Zu deinem Profil',
  },

  signInDetails: 'Anmeldung',

  changeEmail: {
    title: 'E-Mail-Adresse ändern',
    text: 'Wir senden einen Link an die neue Adresse. Deine bisherige bleibt, bis du ihn öffnest.',
    email: 'Neue E-Mail-Adresse',
    same: 'Das ist schon deine Adresse.',
    taken: 'Diese Adresse gehört zu einem anderen Konto.',
    submit: 'Link senden',
    sent: 'Öffne den Link, den wir an {email} gesendet haben, dann wird das deine Adresse. Gehört sie zu einem anderen Konto, kommt kein Link.',
  },

  changePassword: {
    intro:
      'Du meldest dich mit E-Mail-Adresse und Passwort an. An diese Adresse gehen auch unsere E-Mails.',
    title: 'Passwort ändern',
    text: 'Auf deinen anderen Geräten wirst du abgemeldet.',
    done: 'Passwort geändert',
  },

  setPassword: {
    intro:
      'Du meldest dich mit deiner E-Mail-Adresse an. An diese Adresse gehen auch unsere E-Mails.',
    title: 'Passwort festlegen oder ändern',
    text: 'Auf deinen anderen Geräten wirst du abgemeldet.',
    done: 'Passwort gespeichert',
  },

  addPassword: {
    intro:
      'Du meldest dich mit Google an. Mit einem Passwort geht es auch über deine E-Mail-Adresse.',
    title: 'Passwort festlegen',
    text: 'Die Anmeldung mit Google funktioniert weiterhin.',
    done: 'Passwort festgelegt',
  },

  newEmail: {
    page: 'Deine neue E-Mail-Adresse',
    done: 'Deine E-Mail-Adresse ist geändert',
    next: 'Die neue Adresse ist bestätigt. Du wurdest überall abgemeldet, melde dich also noch einmal an.',
    action: 'Erneut anmelden',
  },

  recoverEmail: {
    page: 'E-Mail-Adresse zurücksetzen',
    question: 'Zurück zu deiner früheren Adresse?',
    text: 'Die E-Mail-Adresse deines Kontos wurde geändert. Wenn du das warst, musst du nichts tun.',
    confirm: 'Adresse zurücksetzen',
    done: 'Deine frühere Adresse gilt wieder',
    next: 'Wenn jemand anderes sie geändert hat, kennt diese Person vielleicht dein Passwort. Wähle jetzt ein neues.',
    action: 'Neues Passwort wählen',
  },

  localLink: {
    text: 'Diese lokale Instanz sendet keine Konto-E-Mails.',
    PASSWORD_RESET: 'Link zum Zurücksetzen öffnen',
    VERIFY_EMAIL: 'Bestätigungslink öffnen',
    VERIFY_AND_CHANGE_EMAIL: 'Link für die neue Adresse öffnen',
  },
} as const;
