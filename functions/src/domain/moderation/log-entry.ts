import * as z from 'zod/mini';
import { instant } from '../time/instant';
import { CASE_KINDS } from './case';

export const LOG_ACTIONS = [
  'dismiss',
  'hide',
  'restore',
  'remove',
  'approve',
  'disable',
  'enable',
  'add-operator',
  'remove-operator',
  'set-publishers',
  'retry',
] as const;

/** `operatorLog/{id}`: one thing that an operator did. People are in it by uid alone. */
export const logEntrySchema = z.object({
  action: z.enum(LOG_ACTIONS),
  /** Null for a command in a terminal, and empty once their account is deleted. */
  operatorId: z.nullable(z.string()),
  /** Null for a setting or a job. */
  kind: z.nullable(z.enum(CASE_KINDS)),
  /** The name of the group or club, of a message's group, the setting's value, or the job's kind. */
  title: z.string(),
  /** Whose account or content it was. Empty once that account is deleted. */
  personId: z.nullable(z.string()),
  note: z.string(),
  createdAt: instant,
});

export type LogEntry = z.infer<typeof logEntrySchema>;
