/** What Book Now says of a press that came before the app. It must fit beside the places left. */
export const earlyBooking = {
  busy: 'Booking…',
  booked: 'Booked',
  waitlisted: 'On the waitlist',
  requested: 'Requested',
  refused: 'Not booked. Retry',
  unanswered: 'No answer. Retry',
} as const;
