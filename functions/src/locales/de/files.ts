export const calendarFile = {
  online: 'Online',
  title: {
    confirmed: '{name}',
    tentative: 'Warteliste: {name}',
    requested: 'Angefragt: {name}',
    cancelled: 'Entfällt: {name}',
  },
} as const;

export const csv = {
  name: 'Name',
  status: 'Status',
  guests: 'Gäste',
  stillComing: 'Noch dabei',
  checkedIn: 'Eingecheckt',
  bookedAt: 'Gebucht ({timeZone})',
  held: 'Reserviert',
  booked: 'Gebucht',
  waiting: 'Wartet',
  requested: 'Angefragt',
  paid: 'Bezahlt',
  earlierQuestion: '{label} (wird nicht mehr gefragt)',
  yes: 'Ja',

  role: 'Rolle',
  joinedAt: 'Beigetreten (UTC)',
  attended: 'Teilgenommen',
  missed: 'Gefehlt',
  roles: {
    applicant: 'Angefragt',
    banned: 'Gesperrt',
    member: 'Mitglied',
    door: 'Einlass',
    organiser: 'Orga',
    owner: 'Leitung',
  },
} as const;

export const clubExport = {
  date: 'Datum',
  time: 'Uhrzeit',
  timeZone: 'Zeitzone',
  title: 'Titel',
  page: 'Seite',

  minutes: 'Minuten',
  category: 'Kategorie',
  location: 'Ort',
  city: 'Stadt',
  visibility: 'Sichtbarkeit',
  visibilities: { public: 'Öffentlich', link: 'Per Link', members: 'Mitglieder' },
  places: 'Plätze',
  price: 'Preis',
  description: 'Beschreibung',
  seriesId: 'Serien-ID',

  attendance: 'Teilnahme',
  outcomes: {
    attended: 'Teilgenommen',
    missed: 'Gefehlt',
    unrecorded: 'Nicht erfasst',
    booked: 'Gebucht',
    calledOff: 'Abgesagt',
  },
  person: 'Person',
  people: {
    member: 'Mitglied',
    outsider: 'Kein Mitglied',
    held: 'Namentlich reserviert',
    former: 'Gelöschtes Konto',
  },
  personId: 'Personen-ID',

  tooMany: {
    dates:
      'Ein Download fasst bis zu {most, number} Termine, und dieser Club hat mehr. Ruf sie seitenweise über die API ab.',
    places:
      'Ein Download fasst bis zu {most, number} gebuchte Plätze, und dieser Club hat mehr. Die Liste jedes einzelnen Termins kannst du weiterhin herunterladen.',
    text: 'Ein Download fasst bis zu {most, number} Zeichen an Beschreibungen und Fragen, und die Termine dieses Clubs haben mehr. Ruf sie seitenweise über die API ab.',
  },
} as const;
