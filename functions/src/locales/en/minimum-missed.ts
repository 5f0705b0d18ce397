/** Why a group was called off at its deadline. */
export const minimumMissed = {
  booked: 'It needed {minimum} to go ahead, and {booked} had booked by the deadline.',
  asked: 'It needed {minimum} to go ahead, and {booked} had asked by the deadline.',
  admitted: 'It needed {minimum} to go ahead, and {booked} had been admitted by the deadline.',
} as const;
