import * as z from 'zod';
import { DESCRIPTION_FORMATS } from '../domain/descriptions/description';
import { CATEGORIES } from '../domain/groups/categories';
import { ADMISSIONS, MEETING_TYPES, VISIBILITIES } from '../domain/groups/group';
import { groupInput, groupPatchInput } from '../domain/groups/group-input';
import { callOffInput } from '../domain/groups/organiser-input';
import { choice } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import type { Contracts } from './contract';
import { idempotencyHeader, ownEmail } from './parameters';
import { deleted, inserted, modified } from './replies';
import { QUESTION_KINDS } from '../domain/groups/questions';

export const groupReply = z
  .strictObject({
    _id: z.string(),
    groupName: z.string(),
    category: z
      .string()
      .describe('One of the examples, or else one that the site has stopped offering.')
      .meta({ examples: [...CATEGORIES] }),
    description: z.string().describe('As typed.'),
    descriptionFormat: z.enum(DESCRIPTION_FORMATS),
    imageUrl: z.string(),
    cover: z.string().describe("Which of the site's covers was chosen. Empty for none."),
    meetingType: z.enum(MEETING_TYPES),
    location: z.string().optional().describe('In person only.'),
    cityId: z.string().nullable(),
    cityName: z.string().describe('Empty without a city.'),
    startDate: z.iso.date().describe('On the clocks of timeZone, as is time.'),
    time: z.string(),
    timeZone: z.string(),
    startsAt: z.iso.datetime(),
    durationMinutes: z.int(),
    maxMembers: z.int(),
    maxGuests: z.int(),
    verifiedOnly: z.boolean().describe('Whether booking needs a verified e-mail address.'),
    bookedCount: z.int().describe('Places taken, guests included.'),
    waitlistCount: z.int().describe('Parties waiting.'),
    minMembers: z.int().describe('0 for no minimum.'),
    decideHoursBefore: z.int(),
    confirmed: z.boolean().describe('Whether it met its minimum at the deadline.'),
    reconfirmHoursBefore: z.int().describe('0 when members are not asked "Still coming?".'),
    admission: z.enum(ADMISSIONS),
    requestCount: z.int().describe('Parties that have asked for a place, and have no answer yet.'),
    drawHoursBefore: z.int(),
    drawAt: z.iso.datetime().nullable().describe('Null unless a draw is still to come.'),
    opensHoursBefore: z.int().describe('0 when booking is open from the first.'),
    questions: z.array(
      z.strictObject({
        id: z.string(),
        label: z.string(),
        kind: z.enum(QUESTION_KINDS),
        options: z.array(z.string()),
        required: z.boolean(),
      }),
    ),
    price: z.string().describe('As typed. Empty for none.'),
    showGoing: z.boolean(),
    conversationClosed: z.boolean(),
    seriesId: z.string().nullable(),
    clubId: z.string().nullable(),
    visibility: z.enum(VISIBILITIES),
    awaitsApproval: z
      .boolean()
      .describe('Then its visibility is `link`, and becomes `public` once an operator approves.'),
    calledOff: z.boolean(),
    calledOffReason: z.string().optional(),
    userName: z.string().describe("The organiser's name, or the club's."),
    userPhoto: z.string(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Group' });

export const groupDetailReply = groupReply
  .extend({
    bookings: z.array(z.strictObject({})).describe('bookedCount empty objects.'),
    alreadyBooked: z.boolean().optional().describe('For a signed-in caller.'),
    canBook: z
      .boolean()
      .optional()
      .describe(
        'For a signed-in caller: whether they would now get a place or one in line, or could ask.',
      ),
    answers: z
      .record(z.string(), z.string())
      .optional()
      .describe("A signed-in caller's own, by question id."),
    meetLink: z.string().optional().describe('For its organisers, and members who hold a place.'),
    arrivalNote: z
      .string()
      .optional()
      .describe('For its organisers, and members who hold a place.'),
    paymentLink: z
      .string()
      .optional()
      .describe('For its organisers, and members who hold a place.'),
    userEmail: z.string().optional().describe('For the owner.'),
  })
  .meta({ id: 'GroupDetail' });

export type GroupDetailReply = z.infer<typeof groupDetailReply>;

const scoped = z.object({
  scope: choice(verbatim('scope'), phrase('input.wanted.laterScope'), ['one', 'later']).default(
    'one',
  ),
});

const editScope = scoped.extend({
  exceptions: choice(verbatim('exceptions'), phrase('input.wanted.exceptions'), [
    'keep',
    'reset',
  ]).default('keep'),
});

export const groupContracts = {
  'GET /groups/{id}': {
    summary: 'Read a group',
    caller: 'optional',
    query: ownEmail,
    replies: { 200: "The group; its public view if email is not the caller's own." },
    reply: groupDetailReply,
  },

  'POST /groups': {
    summary: 'Create a group, or a series of them',
    caller: 'required',
    headers: idempotencyHeader,
    body: groupInput,
    replies: { 201: 'The new group, or the first of the series.' },
    reply: inserted.extend({
      insertedIds: z.array(z.string()).optional().describe('With repeat: every meeting.'),
    }),
  },

  'PATCH /groups/{id}': {
    summary: 'Change any fields of my group',
    caller: 'required',
    query: editScope,
    body: groupPatchInput,
    replies: { 200: 'The group is as asked. clubId and visibility change for its whole series.' },
    reply: modified,
  },

  'POST /groups/{id}/call-off': {
    summary: 'Call my group off',
    caller: 'required',
    query: scoped,
    body: callOffInput,
    replies: { 200: 'The group is called off, and its page says why.' },
    reply: modified,
  },

  'DELETE /groups/{id}': {
    summary: 'Delete my group, with its bookings',
    caller: 'required',
    query: scoped,
    replies: { 200: 'The group is gone.' },
    reply: deleted,
  },
} satisfies Contracts;
