import * as z from 'zod';
import { clubIdInput } from '../domain/clubs/club-input';
import { importInput } from '../domain/imports/import-input';
import { parsedText } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import { LIMITS } from '../domain/limits';
import { RHYTHMS } from '../domain/series/series';
import { canonicalTimeZone } from '../domain/time/time-zone';
import { readDate } from '../domain/time/wall-clock';
import type { Contracts } from './contract';
import { groupReply } from './groups';
import { idempotencyHeader } from './parameters';
import { FEED_FIELDS } from '../domain/groups/feed-details';

const { shape } = groupReply;

const rowReply = groupReply
  .pick(FEED_FIELDS)
  .partial()
  .extend({
    key: z.string().describe('The same whenever this date of this calendar is read.'),
    groupName: shape.groupName,
    description: z.string().describe('Its name, if the file has none.'),
    meetingType: shape.meetingType,
    location: z.string().describe('Empty if the file has none, or it is online.'),
    meetLink: z.string(),
    arrivalNote: z.string().describe('Any codes or link for joining online that the text had.'),
    startDate: shape.startDate.optional(),
    time: shape.time.optional(),
    timeZone: shape.timeZone,
    startsAt: shape.startsAt.nullable().describe('Null if the problem is with its date.'),
    durationMinutes: shape.durationMinutes,
    calledOff: shape.calledOff,
    allDay: z.boolean().describe('Then it starts at midnight.'),
    private: z.boolean().describe('Whether the calendar marks it as private.'),
    zoneAssumed: z
      .boolean()
      .describe('True if the file gives it no zone, and so timeZone decides.'),
    series: z
      .strictObject({
        key: z.string(),
        id: z.string().optional().describe('The series of the club that has its other dates.'),
        every: z.enum(RHYTHMS),
        last: z.boolean(),
        rhythmDate: z.iso.date(),
      })
      .optional()
      .describe('Dates with the same key make one series.'),
    notes: z.array(z.string()).describe('Sentences on what was cut, left out or assumed.'),
    problem: z.string().optional().describe('Why it cannot be used.'),
    groupId: z
      .string()
      .optional()
      .describe('The group that the club of clubId has for it already.'),
    similarId: z
      .string()
      .optional()
      .describe('A group of that club which may be the same date, though an import would add it.'),
  });

export const importContracts = {
  'POST /imports/calendar': {
    summary: 'List the coming dates of an iCalendar file',
    caller: 'required',
    query: z.object({
      from: parsedText(verbatim('from'), phrase('input.wanted.date'), readDate)
        .optional()
        .describe('The first day to list. Without it, the dates that have not started.'),
      timeZone: parsedText(
        phrase('fields.timeZone'),
        phrase('input.wanted.timeZone'),
        canonicalTimeZone,
      )
        .optional()
        .describe('For the dates that the file gives no zone.'),
      clubId: clubIdInput(verbatim('clubId'))
        .optional()
        .describe('A club of mine, to see which it has.'),
    }),
    upload: { contentTypes: ['text/calendar'], bytes: LIMITS.calendarBytes },
    replies: { 200: 'One row for each date, soonest first. Nothing is stored.' },
    reply: z.array(rowReply),
  },

  'POST /clubs/{id}/imports': {
    summary: "Add a calendar's dates to my club",
    caller: 'required',
    headers: idempotencyHeader,
    body: importInput,
    bodyBytes: LIMITS.importBytes,
    replies: { 202: 'A job adds those that the club lacks, and then tells its members once.' },
    reply: z.strictObject({ total: z.int() }),
  },

  'GET /clubs/{id}/imports/latest': {
    summary: "See how far my club's latest import has got",
    caller: 'required',
    replies: { 200: 'All counts are 0 if there has been none.' },
    reply: z.strictObject({
      running: z.boolean(),
      total: z.int(),
      added: z.int(),
      existing: z.int().describe('Dates that the club had already.'),
      failed: z.array(
        z.strictObject({ groupName: z.string(), startDate: z.iso.date(), problem: z.string() }),
      ),
    }),
  },
} satisfies Contracts;
