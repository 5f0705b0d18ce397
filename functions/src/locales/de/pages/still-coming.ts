export const stillComing = {
  page: 'Noch dabei?',
  no: 'Ich kann nicht',
  openGroup: 'Gruppe öffnen',
  openBookings: 'Zu deinen Buchungen',
  outcomes: {
    asking: { title: 'Noch dabei?', text: 'Du hast einen Platz. Sag der Orga Bescheid.' },
    confirmed: { title: 'Bis dann!', text: 'Danke für deine Antwort. Dein Platz ist sicher.' },
    cancelled: {
      title: 'Deine Buchung ist storniert',
      text: 'Danke, dass du Platz für jemand anderen machst.',
    },
    released: {
      title: 'Dein Platz ging an jemanden auf der Warteliste',
      text: 'Es kam keine rechtzeitige Antwort. Wenn du doch kommen möchtest, setz dich auf der Gruppenseite auf die Warteliste.',
    },
    waitlisted: {
      title: 'Du stehst auf der Warteliste',
      text: 'Es gibt nichts zu beantworten. Deine Position siehst du auf der Gruppenseite.',
    },
    requested: {
      title: 'Du hast einen Platz angefragt',
      text: 'Es gibt nichts zu beantworten. Den Stand deiner Anfrage siehst du auf der Gruppenseite.',
    },
    declined: { title: 'Deine Anfrage wurde abgelehnt', text: 'Es gibt nichts zu beantworten.' },
    lapsed: {
      title: 'Deine Anfrage blieb unbeantwortet',
      text: 'Du hast keinen Platz, den du bestätigen könntest.',
    },
    'turned-away': {
      title: 'Diesmal kein Platz',
      text: 'Für dich war kein Platz mehr, und auch die Warteliste war voll.',
    },
    removed: {
      title: 'Du hast keinen Platz mehr',
      text: 'Die Orga hat dich von der Liste genommen.',
    },
    'called-off': {
      title: 'Diese Gruppe ist abgesagt',
      text: 'Den Grund findest du auf der Gruppenseite.',
    },
    happening: { title: 'Diese Gruppe hat begonnen', text: 'Es gibt nichts mehr zu beantworten.' },
    done: { title: 'Diese Gruppe ist vorbei', text: 'Es gibt nichts mehr zu beantworten.' },
  },
} as const;
