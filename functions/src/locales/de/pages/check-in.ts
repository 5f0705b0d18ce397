export const checkIn = {
  page: 'Check-in',
  notYours: 'Nur die Orga kann bei dieser Gruppe Leute einchecken',
  results: {
    sending: {
      title: 'Wird eingecheckt\u00a0…',
      text: 'Lass diese Seite offen, bis alles synchronisiert ist.',
    },
    done: { title: 'Eingecheckt' },
    already: { title: 'Schon eingecheckt' },
    out: { title: 'Nicht eingecheckt', text: 'Die Person hat einen Platz.' },
    waiting: { title: 'Auf der Warteliste', text: 'Die Person hat noch keinen Platz.' },
    requested: {
      title: 'Nicht zugelassen',
      text: 'Die Person hat einen Platz angefragt und noch keine Antwort.',
    },
    declined: {
      title: 'Abgelehnt',
      text: 'Die Orga hat die Anfrage abgelehnt, daher hat die Person keinen Platz.',
    },
    lapsed: {
      title: 'Nicht zugelassen',
      text: 'Die Anfrage blieb bis zum Beginn unbeantwortet, daher hat die Person keinen Platz.',
    },
    'turned-away': {
      title: 'Kein Platz',
      text: 'Die Person hat angefragt, aber Gruppe und Warteliste waren voll.',
    },
    unbooked: {
      title: 'Nicht gebucht',
      text: 'Zu diesem Code gehört kein Platz bei diesem Treffen.',
    },
    'other-date': { title: 'Code für einen anderen Termin' },
    'called-off': { title: 'Abgesagt', text: 'Dieses Treffen findet nicht statt.' },
  },
  at: 'Um {time} Uhr.',
  party: '{guests, plural, =0 {Keine Gäste} one {Mit {guests} Gast} other {Mit {guests} Gästen}}',
  otherDate: 'Dieser Code gilt für {date}, nicht für heute. Niemand wurde eingecheckt.',
  today: {
    booked: 'Die Person hat heute einen Platz.',
    waitlisted: 'Die Person hat heute keinen Platz und steht auf der Warteliste.',
    requested: 'Die Person hat heute keinen Platz, und ihre Anfrage ist noch offen.',
    unbooked: 'Die Person hat heute keinen Platz.',
    noMeeting: 'Diese Serie hat heute kein Treffen.',
    checkIn: 'Für heute einchecken',
    list: 'Heutige Liste öffnen',
    failed: 'Die heutige Buchung konnte nicht geladen werden.',
  },
  paid: {
    label: 'Bezahlt',
    person: 'Bezahlt: {name}',
    yes: 'Hat bezahlt',
    no: 'Noch nicht bezahlt',
    failed:
      'Das Häkchen „Bezahlt“ für {name} wurde nicht gespeichert. Vielleicht hat die Person keinen Platz mehr.',
  },
  listOf: 'Liste für {date} öffnen',
  checkIn: 'Einchecken',
  undo: 'Rückgängig',
  list: 'Liste öffnen',
  loadFailed: 'Die Buchung konnte nicht geladen werden',
  failed:
    'Der Check-in von {name} wurde nicht gespeichert. Vielleicht hat die Person keinen Platz mehr.',
} as const;
