import type { WriteBatch } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { instant } from '../../domain/time/instant';
import type { Services } from '../services';

/** The work that a job has left to do. Its kind says which further fields it has. */
export interface Task {
  kind: string;
}

/** `jobs/{id}`. A job that has finished is deleted. */
export const jobSchema = z.object({
  task: z.looseObject({ kind: z.string() }),
  /** `failed` is set aside for the operator. */
  state: z.enum(['waiting', 'running', 'failed']),
  /** When the sweep may take it: its next try, or the end of its lease. Null once set aside. */
  runAt: z.nullable(instant),
  /** Tries since it last got any further. */
  attempts: z.number(),
  lastError: z.nullable(z.string()),
  createdAt: instant,
});

export type Job = Omit<z.infer<typeof jobSchema>, 'task'> & { task: Task };

export interface NewJob<Work extends Task = Task> {
  /** Named after its cause, so that one cause cannot make two jobs. */
  id: string;
  task: Work;
}

/**
 * Does the next piece of a task and returns what is left, or null. What it puts in `writes` is
 * committed together with that progress, so it happens exactly once.
 */
export type JobStep<Work extends Task, Next extends Task = Work> = (
  task: Work,
  writes: WriteBatch,
  services: Services,
) => Promise<Next | null>;

/** Parses a stored task, and returns its next step, ready to take. */
export type JobKind = (
  task: Task,
) => (writes: WriteBatch, services: Services) => Promise<Task | null>;

export type JobTable = Readonly<Record<string, JobKind>>;

export function jobKind<Work extends Task>(
  schema: z.ZodMiniType<Work>,
  step: JobStep<Work, Task>,
): JobKind {
  return (stored) => {
    // With the fields that a later release has added, since what is left is stored again.
    const task = { ...stored, ...schema.parse(stored) };
    return (writes, services) => step(task, writes, services);
  };
}
