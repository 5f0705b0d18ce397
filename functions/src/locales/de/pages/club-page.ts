export const clubPage = {
  page: 'Club',
  loading: 'Der Club wird geladen',
  organisers: 'Organisiert von',
  manage: 'Verwalten',
  importDates: 'Termine importieren',
  newDate: 'Neuer Termin',
  roleFailed: 'Deine Mitgliedschaft konnte nicht geladen werden.',
  banned: 'Du bist für diesen Club gesperrt',
  bannedText: 'Du kannst weder beitreten noch seine Gruppen buchen.',
  dates: {
    coming: 'Demnächst',
    past: 'Vergangene Termine',
    failed: 'Die Termine konnten nicht geladen werden',
    pastFailed: 'Die vergangenen Termine konnten nicht geladen werden.',
    empty: 'Noch ist nichts geplant',
    emptyText: {
      outsider:
        'Tritt bei, dann erfährst du, wenn es einen Termin gibt. Mitglieder sehen vielleicht mehr Termine.',
      member: 'Neue Termine erscheinen hier, sobald die Orga sie anlegt.',
      organiser: 'Leg einen Termin oder eine ganze Serie an, und die Mitglieder erfahren davon.',
    },
    addFirst: 'Termin hinzufügen',
    time: '{time} ({zone})',
    doorList: 'Einlassliste',
    waitlist: '{count, plural, =0 {Warteliste offen} other {{count} auf der Warteliste}}',
    own: { booked: 'Du hast gebucht', waitlisted: 'Du wartest', requested: 'Du hast angefragt' },
  },
  invitation: {
    title: {
      member: 'Du bist eingeladen, Mitglied zu werden',
      door: 'Du bist eingeladen, am Einlass zu helfen',
      organiser: 'Du bist in die Orga eingeladen',
    },
    text: {
      member: 'Mitglieder sehen alle Termine des Clubs und bekommen seine News.',
      door: 'Eine Einlasshilfe sieht bei jedem Termin, wer gebucht hat, und hakt die Anwesenden ab.',
      organiser:
        'Die Orga erstellt und verwaltet die Termine des Clubs und kümmert sich um seine Mitglieder.',
    },
    accept: 'Einladung annehmen',
    signIn: 'Zum Annehmen anmelden',
    signUp: 'Registrieren',
    accepted: {
      member: 'Willkommen bei {club}!',
      door: 'Du hilfst jetzt bei {club} am Einlass',
      organiser: 'Du gehörst jetzt zur Orga von {club}',
    },
    notAccepted: 'Die Einladung konnte nicht angenommen werden',
    needless: 'Du brauchst keine Einladung',
    needlessText:
      'Du hast schon alles, was dieser Link bietet. Für jemand anderen funktioniert er weiterhin.',
    stale: 'Diese Einladung gilt nicht mehr',
    staleText:
      'Sie wurde genutzt oder zurückgesetzt oder ist abgelaufen. Bitte die Orga um einen neuen Link.',
    failed: 'Die Einladung konnte nicht geprüft werden.',
  },
  membership: {
    title: 'Deine Mitgliedschaft',
    as: {
      member: 'Du bist Mitglied',
      door: 'Du hilfst am Einlass',
      organiser: 'Du gehörst zur Orga',
      owner: 'Du leitest den Club',
    },
    close: 'Schließen',
    news: 'Club-News',
    newsHint: 'Neue Termine und Nachrichten der Orga.',
    newsOn: 'Du bekommst die News dieses Clubs',
    newsOff: 'Du bekommst keine News dieses Clubs',
    notSaved: 'Deine Auswahl konnte nicht gespeichert werden',
    signInTitle: 'Melde dich an, um die Club-News abzubestellen',
    signInText: 'Nutze das Konto, an das die E-Mail ging.',
    ownerStays: 'Um den Club zu verlassen, übergib ihn zuerst unter „Verwalten“.',
  },
  leave: {
    open: 'Club verlassen',
    title: '{club} verlassen?',
    text: 'Du verzichtest auf deine Rolle, falls du eine hast, auf die Club-News und auf die Termine nur für Mitglieder. Deine gebuchten Plätze behältst du.',
    confirm: 'Ja, verlassen',
    done: 'Du hast den Club verlassen',
    failed: 'Du konntest den Club nicht verlassen',
  },
  withdraw: {
    open: 'Anfrage zurückziehen',
    done: 'Deine Anfrage ist zurückgezogen',
    failed: 'Deine Anfrage konnte nicht zurückgezogen werden',
  },
  announcements: {
    title: 'Von der Orga',
    delete: {
      open: 'Nachricht vom {date} löschen',
      title: 'Diese Nachricht löschen?',
      text: 'Sie verschwindet von der Clubseite. Schon gesendete E-Mails und Mitteilungen bleiben erhalten.',
      confirm: 'Ja, löschen',
      done: 'Die Nachricht ist gelöscht',
      failed: 'Die Nachricht konnte nicht gelöscht werden',
    },
  },
  feed: {
    open: 'Kalender-Abo',
    public:
      'Einmal abonniert, erscheinen die öffentlichen Termine des Clubs in deinem Kalender, mit jeder Änderung.',
    member:
      'Einmal abonniert, erscheinen alle Termine des Clubs in deinem Kalender, mit jeder Änderung.',
    publicHint: 'In Google Kalender fügst du die Adresse unter „Weitere Kalender“, „Per URL“ ein.',
    memberHint:
      'Behalte die Adresse für dich: Sie zeigt auch Termine nur für Mitglieder. In Google Kalender fügst du sie unter „Weitere Kalender“, „Per URL“ ein.',
    failed: 'Die Abo-Adresse konnte nicht geladen werden.',
    close: 'Schließen',
  },
} as const;
