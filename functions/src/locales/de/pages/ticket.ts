export const ticket = {
  booked: { label: 'Dein Ticket', title: 'Du bist dabei', view: 'Ticket ansehen' },
  waiting: {
    label: 'Deine Position auf der Warteliste',
    title: 'Auf der Warteliste',
    view: 'Position ansehen',
  },
  requested: { label: 'Deine Anfrage', title: 'Du hast angefragt', view: 'Anfrage ansehen' },
  asked: 'Beantworte „Noch dabei?“, damit es so bleibt.',
  thisDateOnly: 'Nur dieser Termin',
  directions: 'Route',
  invite: 'Jemanden einladen',
  inviteMember: 'Clubmitglied einladen',
} as const;
