import * as z from 'zod';
import { LIMITS } from '../domain/limits';
import type { Contracts } from './contract';
import { adminPaging } from './parameters';
import { modified } from './replies';

export const failingJobReply = z
  .strictObject({
    _id: z.string(),
    kind: z.string(),
    state: z.enum(['waiting', 'failed']).describe('`failed` is no longer tried by itself.'),
    attempts: z.int(),
    lastError: z.string(),
    runAt: z.iso.datetime().nullable().describe('Its next try.'),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'FailingJob' });

export const healthReply = z.strictObject({
  now: z.iso.datetime(),
  sweptAt: z.iso.datetime().nullable().describe('Null if the sweep has never run.'),
  oldestJob: z
    .strictObject({ kind: z.string(), since: z.iso.datetime() })
    .nullable()
    .describe('Of those that are due or failing. One that is planned for later does not count.'),
  failingJobs: z.int().describe(`Counted up to ${2 * LIMITS.jobsShown}.`),
  openCases: z.int(),
  approvals: z.int().describe('Groups and clubs that await one.'),
  mail: z.strictObject({
    notices: z.boolean().describe('Whether mail to members is set up.'),
    forwarding: z.boolean().describe('Whether contact messages and reports are mailed on.'),
    lastError: z.string().nullable().describe('Of mail that is failing, or was set aside.'),
    test: z
      .strictObject({
        state: z.enum(['sending', 'sent', 'failed']),
        at: z.iso.datetime(),
        error: z.string().nullable(),
      })
      .nullable()
      .describe('The latest test mail.'),
  }),
});

export const healthContracts = {
  'GET /admin/health': {
    summary: 'See whether the site is keeping up',
    caller: 'operator',
    replies: { 200: 'How things are now.' },
    reply: healthReply,
  },

  'GET /admin/months': {
    summary: 'Count groups, bookings and attendance by month',
    caller: 'operator',
    replies: {
      200: `The last ${LIMITS.chartMonths} months in the site's time zone, this one last.`,
    },
    reply: z.array(
      z.strictObject({
        month: z.string().describe('As YYYY-MM.'),
        groups: z.int().describe('Dates in that month that were not called off.'),
        bookings: z.int().describe("That hold a place at that month's dates, without guests."),
        attended: z.int().describe('Bookings that were ticked in.'),
      }),
    ),
  },

  'POST /admin/test-mail': {
    summary: 'Send myself a test mail',
    caller: 'operator',
    replies: { 202: 'GET /admin/health will say what became of it.' },
    reply: z.strictObject({}),
  },

  'GET /admin/messages': {
    summary: 'List contact messages',
    caller: 'operator',
    query: adminPaging,
    replies: { 200: 'The latest first.' },
    reply: z.array(
      z.strictObject({
        _id: z.string(),
        name: z.string(),
        email: z.string().describe('As typed, for the answer.'),
        message: z.string(),
        createdAt: z.iso.datetime(),
        sentAt: z.iso.datetime().nullable().describe('When it was mailed on.'),
        job: failingJobReply.nullable().describe('If mailing it on has failed.'),
      }),
    ),
  },

  'GET /admin/jobs': {
    summary: 'List jobs that are failing or were set aside',
    caller: 'operator',
    replies: { 200: `Up to ${LIMITS.jobsShown} of each.` },
    reply: z.array(failingJobReply),
  },

  'POST /admin/jobs/{id}/retry': {
    summary: 'Let the next sweep try a job again',
    caller: 'operator',
    replies: { 200: 'It is due, or running already.' },
    reply: modified,
  },
} satisfies Contracts;
