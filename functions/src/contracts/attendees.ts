import * as z from 'zod';
import { isUserId } from '../domain/bookings/booking';
import { announcementInput, holdInput } from '../domain/groups/organiser-input';
import { choice, parsedText } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import { LIMITS } from '../domain/limits';
import { activeStatus } from './bookings';
import type { Contracts } from './contract';
import { idempotencyHeader, ownPaging } from './parameters';
import { deleted, inserted } from './replies';

export const attendeeReply = z
  .strictObject({
    userId: z.string(),
    userName: z.string(),
    status: activeStatus,
    guests: z.int(),
    bookedAt: z.iso.datetime(),
    held: z.boolean().describe('A place that the organiser holds by name.'),
    confirmed: z.boolean().describe('Has answered "Still coming?".'),
    checkedIn: z.boolean(),
    paid: z.boolean(),
    answers: z
      .array(
        z.strictObject({
          questionId: z
            .string()
            .nullable()
            .describe('Null if the question has changed or gone since.'),
          label: z.string(),
          text: z.string(),
        }),
      )
      .optional()
      .describe('For organisers, each with the words of the question that it was given to.'),
    reachable: z.boolean().describe('Would get an announcement by mail.'),
  })
  .meta({ id: 'Attendee' });

const userIds = parsedText(
  verbatim('userIds'),
  phrase('input.wanted.userIds', { most: LIMITS.namedAttendees }),
  (text) => {
    const ids = text.split(',').map((id) => id.trim());
    return ids.length <= LIMITS.namedAttendees && ids.every(isUserId) ? ids : null;
  },
);

const scope = choice(verbatim('scope'), phrase('input.wanted.seriesScope'), ['one', 'series']);

const answers = choice(verbatim('answers'), phrase('input.wanted.answers'), ['include', 'omit']);

export const attendeeContracts = {
  'GET /groups/{id}/attendees': {
    summary: 'List who is booked, waiting or asking for my group',
    caller: 'required',
    query: ownPaging
      .omit({ email: true })
      .extend({ userIds: userIds.optional(), answers: answers.default('include') }),
    replies: { 200: 'A page of people. A Link header with rel="next" names the next one.' },
    reply: z.array(attendeeReply),
  },

  'GET /groups/{id}/attendees.csv': {
    summary: 'Download that list for a spreadsheet',
    caller: 'required',
    replies: { 200: 'UTF-8 with a byte order mark.' },
    reply: z.string(),
    contentType: 'text/csv',
  },

  'POST /groups/{id}/holds': {
    summary: 'Hold places in my group by name',
    caller: 'required',
    headers: idempotencyHeader,
    body: holdInput,
    replies: { 201: 'The userId of the held booking.' },
    reply: inserted,
  },

  'DELETE /groups/{id}/attendees/{userId}': {
    summary: 'Remove someone from my group, or give up a held place',
    caller: 'required',
    query: z.object({ scope: scope.default('one') }),
    replies: { 200: 'A member is told, and cannot book the group or its series until let back.' },
    reply: deleted,
  },

  'GET /groups/{id}/removed': {
    summary: 'List who was removed from my group or its series',
    caller: 'required',
    replies: { 200: 'Up to 1,000 people.' },
    reply: z.array(
      z.strictObject({ userId: z.string(), userName: z.string(), userPhoto: z.string() }),
    ),
  },

  'DELETE /groups/{id}/removed/{userId}': {
    summary: 'Let someone who was removed book again',
    caller: 'required',
    replies: { 200: 'They may book; they do not get their place back.' },
    reply: deleted,
  },

  'POST /groups/{id}/announcements': {
    summary: 'Tell those booked, and perhaps those waiting, something',
    caller: 'required',
    headers: idempotencyHeader,
    body: announcementInput,
    replies: { 201: 'It is on the group page, and on its way by bell and mail.' },
    reply: inserted,
  },
} satisfies Contracts;
