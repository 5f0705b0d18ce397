import * as z from 'zod/mini';
import { isSettlingDue } from '../../domain/groups/admission';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import type { GroupChange } from './write-state';

export const meetDeadlinesTask = z.object({
  kind: z.literal('meet-deadlines'),
  groupId: z.string(),
});

type MeetDeadlinesTask = z.infer<typeof meetDeadlinesTask>;

/** Requests that are due to be settled, or told to organisers, need not wait for the next sweep. */
export function jobsForRequests(
  { before, after }: GroupChange,
  now: Date,
): NewJob<MeetDeadlinesTask>[] {
  if (!after || after.group === before?.group) return [];
  const { id, tellAt, requestCount } = after.group;
  if (!isSettlingDue(after.group, now) && !(tellAt && tellAt <= now)) return [];
  const task = { kind: 'meet-deadlines', groupId: id } as const;
  return [{ id: `meet-deadlines_${id}_${requestCount}_${now.getTime()}`, task }];
}

/** If this leaves requests to settle, the writer starts the next such job. */
export const meetDeadlinesStep: JobStep<MeetDeadlinesTask> = async (task, _, { sendCommand }) => {
  await sendCommand(task.groupId, { type: 'meet-deadlines' });
  return null;
};
