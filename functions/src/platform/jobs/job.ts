import type { WriteBatch } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { instant } from '../../domain/time/instant';
import { noticeItemSchema, noticeSchema } from '../../domain/notices/notice';
import type { Services } from '../services';

/** A notice that is yet to be given. */
const newNoticeSchema = z.extend(z.omit(noticeSchema, { createdAt: true, read: true }), {
  uid: z.string(),
});

export type NewNotice = z.infer<typeof newNoticeSchema>;

/** News for all who hold or await a place in a meeting. */
export const groupNewsSchema = z.pick(noticeItemSchema, { meeting: true, news: true });

export type GroupNews = z.infer<typeof groupNewsSchema>;

/** Jobs run in any order, so notices are dated by their cause. Null in format 1. */
const happenedAt = z._default(z.nullable(instant), null);

const followMoveSchema = z.object({
  kind: z.literal('follow-move'),
  /** Check-ins up to `ticksBefore` were for another day, and go. */
  groups: z.array(z.object({ id: z.string(), ticksBefore: z.nullable(instant) })),
  /** The last uid done in the first of the groups. */
  after: z.nullable(z.string()),
});

const taskSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('notify-members'),
    notices: z.array(newNoticeSchema),
    happenedAt,
  }),
  z.object({
    kind: z.literal('notify-groups'),
    /** One id for them all, so that someone in several of these groups hears once. */
    noticeId: z.string(),
    groups: z.array(groupNewsSchema),
    happenedAt,
    /** The last uid done in the first of the groups. */
    after: z.nullable(z.string()),
    /** Collections to empty once everyone has heard. */
    cleanUp: z.array(z.string()),
  }),
  z.object({
    kind: z.literal('mail'),
    notices: z.array(z.object({ uid: z.string(), id: z.string() })),
  }),
  followMoveSchema,
  z.object({ kind: z.literal('change-series'), seriesId: z.string() }),
  z.object({
    kind: z.literal('migrate'),
    /** The last group that was taken up, and what is left to do of those. */
    after: z.nullable(z.string()),
    following: z.nullable(followMoveSchema),
    again: z.boolean(),
  }),
  z.object({ kind: z.literal('clean-up'), collections: z.array(z.string()) }),
  z.object({ kind: z.literal('contact'), path: z.string() }),
  z.object({ kind: z.literal('erase-account'), uid: z.string(), again: z.boolean() }),
  z.object({
    kind: z.literal('copy-profile'),
    uid: z.string(),
    profile: z.object({ name: z.string(), photo: z.string() }),
    /** Which kind of document it has come to, and the last one done of those. */
    stage: z.number(),
    after: z.nullable(z.object({ at: z.nullable(instant), path: z.string() })),
  }),
]);

/** The work that a job has left to do. */
export type Task = z.infer<typeof taskSchema>;

export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;

/** `jobs/{id}`. A job that has finished is deleted. */
export const jobSchema = z.object({
  task: taskSchema,
  /** `failed` is set aside for the operator. */
  state: z.enum(['waiting', 'running', 'failed']),
  /** When the sweep may take it: its next try, or the end of its lease. Null once set aside. */
  runAt: z.nullable(instant),
  /** Tries since it last got any further. */
  attempts: z.number(),
  lastError: z.nullable(z.string()),
  createdAt: instant,
});

export type Job = z.infer<typeof jobSchema>;

export interface NewJob {
  /** Named after its cause, so that one cause cannot make two jobs. */
  id: string;
  task: Task;
}

/**
 * Does the next piece of a task and returns what is left, or null. What it puts in `writes` is
 * committed together with that progress, so it happens exactly once.
 */
export type JobStep<Kind extends Task['kind']> = (
  task: TaskOf<Kind>,
  writes: WriteBatch,
  services: Services,
) => Promise<Task | null>;
