import * as z from 'zod';
import { LIMITS } from '../limits';
import { required, singleLine, NOT_AN_OBJECT, wholeNumber } from '../input/typed-input';

const guests = wholeNumber('Guests', 0, LIMITS.guests);

/** The body of `POST /bookings`. */
export const bookingInput = z.object(
  {
    groupId: required(singleLine, 'groupId', LIMITS.url),
    guests: guests.default(0),
    waitlist: z
      .boolean({ error: 'waitlist must be true or false.' })
      .default(false)
      .describe('Join the waiting line if there is no room.'),
  },
  NOT_AN_OBJECT,
);

/** The body of `PATCH /bookings/{id}`. */
export const bookingPatch = z.object({ guests }, NOT_AN_OBJECT);
