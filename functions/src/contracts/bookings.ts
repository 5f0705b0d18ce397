import * as z from 'zod';
import { ACTIVE_STATUSES } from '../domain/bookings/booking';
import { bookingInput, bookingPatch } from '../domain/bookings/booking-input';
import type { Contracts } from './contract';
import { groupReply } from './groups';
import { ownPaging } from './parameters';
import { deleted, inserted, modified } from './replies';

export const activeStatus = z.enum(ACTIVE_STATUSES);

export const bookingReply = z
  .strictObject({
    _id: z.string(),
    status: activeStatus,
    guests: z.int(),
    shown: z.boolean().describe('Whether the caller is shown among those going, once booked.'),
    bookedAt: z.iso.datetime(),
    userEmail: z.string().optional().describe("The caller's own."),
    groupId: z.string(),
    groupTitle: z.string(),
    details: z.string().describe("The group's description."),
    category: groupReply.shape.category,
    meetingType: groupReply.shape.meetingType,
    group: groupReply,
  })
  .meta({ id: 'Booking' });

export const bookingContracts = {
  'POST /bookings': {
    summary: 'Book a place, join the waitlist, or ask for a place',
    caller: 'required',
    body: bookingInput,
    replies: { 201: 'A new booking.', 200: 'The booking that the caller already had.' },
    reply: inserted.extend({ status: activeStatus }),
  },

  'PATCH /bookings/{id}': {
    summary: 'Change how many guests I bring, or my answers',
    caller: 'required',
    body: bookingPatch,
    replies: { 200: 'The booking is as asked. A smaller party may have left the waitlist.' },
    reply: modified.extend({ status: activeStatus }),
  },

  'POST /bookings/{id}/confirm': {
    summary: 'Say that I am still coming',
    caller: 'required',
    replies: { 200: 'The place will not be passed on.' },
    reply: modified,
  },

  'DELETE /bookings/{id}': {
    summary: 'Cancel my booking, leave the waitlist, or withdraw my request',
    caller: 'required',
    replies: {
      200: 'The caller neither holds nor awaits a place. A finished meeting only leaves their lists.',
    },
    reply: deleted,
  },

  'GET /myBookings': {
    summary: 'List my bookings, booked, waiting and requested, latest first',
    caller: 'required',
    query: ownPaging,
    replies: { 200: 'A page of bookings. A Link header with rel="next" names the next one.' },
    reply: z.array(bookingReply),
  },
} satisfies Contracts;
