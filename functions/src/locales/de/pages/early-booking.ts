export const earlyBooking = {
  busy: 'Buchen\u00a0…',
  booked: 'Gebucht',
  waitlisted: 'Auf Warteliste',
  requested: 'Angefragt',
  refused: 'Fehler. Nochmal?',
  unanswered: 'Unklar. Nochmal?',
} as const;
