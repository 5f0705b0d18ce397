export const earlyBooking = {
  busy: 'Reservando…',
  booked: 'Tienes plaza',
  waitlisted: 'En espera',
  requested: 'Solicitada',
  refused: 'Falló. Reintentar',
  unanswered: 'No responde. Repetir',
} as const;
