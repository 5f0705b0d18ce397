import * as z from 'zod';
import { choice } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import { LIMITS } from '../domain/limits';
import { CASE_KINDS, CASE_STATES } from '../domain/moderation/case';
import { LOG_ACTIONS } from '../domain/moderation/log-entry';
import { hideInput, settingsInput } from '../domain/moderation/operator-input';
import { PUBLISHERS } from '../domain/moderation/publishing';
import type { Contracts } from './contract';
import { adminPaging } from './parameters';
import { modified } from './replies';

export const authorReply = z
  .strictObject({
    userId: z.string(),
    name: z.string(),
    photo: z.string(),
    verified: z.boolean(),
    disabled: z.boolean(),
    operator: z.boolean().describe('Then the account cannot be hidden.'),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Author' });

export const contentReply = z
  .strictObject({
    title: z.string().describe("The name of the group, club or account, or of a message's group."),
    text: z.string().describe('The description as plain text, or the message.'),
    location: z.string(),
    clubName: z.string().describe("For a club's group, which any of its organisers can change."),
    imageUrl: z
      .string()
      .describe('An upload comes as a data: address, so that a hidden one shows.'),
    path: z.string().nullable().describe('Its page, if an operator can open that.'),
    hidden: z.boolean().describe('By its own case, or with its club or its account.'),
    date: z
      .strictObject({
        startsAt: z.iso.datetime(),
        timeZone: z.string(),
        meetings: z.int().describe('1 unless it is a series.'),
      })
      .nullable(),
  })
  .meta({ id: 'Content' });

export const reportReply = z
  .strictObject({
    _id: z.string(),
    name: z.string().describe('Who sent it.'),
    reason: z.string(),
    evidence: z.string().describe('What was reported as it then read, if it no longer does.'),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Report' });

const shown = {
  kind: z.enum(CASE_KINDS),
  author: authorReply.nullable().describe("Its creator, or a club's owner, unless they are gone."),
};

export const caseReply = z
  .strictObject({
    _id: z.string().describe('Such as group_{id}, club_{id}, picture_{id} or account_{userId}.'),
    ...shown,
    content: contentReply.nullable().describe('Null once it is deleted.'),
    state: z.enum(CASE_STATES),
    note: z.string().describe('The reason that it is hidden for.'),
    activeAt: z.iso.datetime(),
    reportCount: z.int(),
    reports: z.array(reportReply).describe(`The latest ${LIMITS.reportsShown}.`),
  })
  .meta({ id: 'Case' });

export const approvalReply = z.strictObject({
  _id: z.string().describe('The id of its case, by which it can be hidden.'),
  ...shown,
  content: contentReply,
  userId: z.string().describe('Whom to approve.'),
  createdAt: z.iso.datetime(),
});

const namedPerson = z.string().nullable();

export const logEntryReply = z.strictObject({
  _id: z.string(),
  action: z.enum(LOG_ACTIONS),
  operatorName: namedPerson.describe('Null for a command in a terminal.'),
  kind: z.enum(CASE_KINDS).nullable().describe('Null for a setting or a job.'),
  title: z
    .string()
    .describe("The name of the group or club, or of a message's group; a setting; a job's kind."),
  personName: namedPerson.describe('Whose account or content it was.'),
  note: z.string(),
  createdAt: z.iso.datetime(),
});

const state = choice(verbatim('state'), phrase('input.wanted.caseState'), CASE_STATES);

export const moderationContracts = {
  'GET /admin/cases': {
    summary: 'List what was reported or hidden, each with its reports',
    caller: 'operator',
    query: adminPaging.extend({ state: state.default('open') }),
    replies: { 200: 'The cases in that state, the latest first.' },
    reply: z.array(caseReply),
  },

  'GET /admin/cases/{id}/reports': {
    summary: 'List all reports of one thing',
    caller: 'operator',
    query: adminPaging,
    replies: { 200: 'The latest first.' },
    reply: z.array(reportReply),
  },

  'POST /admin/cases/{id}/dismiss': {
    summary: 'Close a case and leave what it is about as it is',
    caller: 'operator',
    replies: { 200: 'It is closed until the next report.' },
    reply: modified,
  },

  'POST /admin/cases/{id}/hide': {
    summary: 'Hide something, or disable an account and hide all that it made. It needs no report.',
    caller: 'operator',
    body: hideInput,
    replies: { 200: "It is hidden. A club's groups and an account's content follow shortly." },
    reply: modified,
  },

  'POST /admin/cases/{id}/restore': {
    summary: 'Undo hiding',
    caller: 'operator',
    replies: { 200: 'It is back, unless it is also hidden with its club or its account.' },
    reply: modified,
  },

  'GET /admin/settings': {
    summary: 'See who may publish',
    caller: 'operator',
    replies: { 200: 'The settings.' },
    reply: z.strictObject({ publishers: z.enum(PUBLISHERS) }),
  },

  'PATCH /admin/settings': {
    summary: 'Say who may publish',
    caller: 'operator',
    body: settingsInput,
    replies: { 200: 'What is public stays so, and what awaits approval goes on waiting.' },
    reply: modified,
  },

  'GET /admin/approvals': {
    summary: 'List the groups and clubs that await approval',
    caller: 'operator',
    query: adminPaging,
    replies: { 200: 'The longest waiting first. A series is there once.' },
    reply: z.array(approvalReply),
  },

  'POST /admin/approvals/{userId}': {
    summary: 'Let someone publish',
    caller: 'operator',
    replies: { 200: 'What they make from now on is public at once. What waits follows shortly.' },
    reply: modified,
  },

  'GET /admin/log': {
    summary: 'See what the operators have done',
    caller: 'operator',
    query: adminPaging,
    replies: { 200: 'The latest first.' },
    reply: z.array(logEntryReply),
  },
} satisfies Contracts;
