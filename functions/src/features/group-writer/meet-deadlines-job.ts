import * as z from 'zod/mini';
import { isSettlingDue } from '../../domain/groups/admission';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import type { GroupChange } from './write-state';
import type { Group } from '../../domain/groups/group';

export const meetDeadlinesTask = z.object({
  kind: z.literal('meet-deadlines'),
  groupIds: z.array(z.string()),
});

type MeetDeadlinesTask = z.infer<typeof meetDeadlinesTask>;

function dueGroup({ before, after }: GroupChange, now: Date): Group[] {
  if (!after || after.group === before?.group) return [];
  const { group } = after;
  return isSettlingDue(group, now) || (group.tellAt && group.tellAt <= now) ? [group] : [];
}

/** Requests that are due to be settled, or told to organisers, need not wait for the next sweep. */
export function jobsForRequests(
  changes: readonly GroupChange[],
  now: Date,
): NewJob<MeetDeadlinesTask>[] {
  // By date, as each draw of a series bears on the next.
  const due = changes
    .flatMap((change) => dueGroup(change, now))
    .sort((one, other) => +one.startsAt - +other.startsAt);
  const [first] = due;
  if (!first) return [];
  const id = `meet-deadlines_${first.id}_${first.requestCount}_${now.getTime()}`;
  return [{ id, task: { kind: 'meet-deadlines', groupIds: due.map((group) => group.id) } }];
}

/** If this leaves a group with requests to settle, the writer starts another such job. */
export const meetDeadlinesStep: JobStep<MeetDeadlinesTask> = async (task, _, { sendCommand }) => {
  const [first, ...groupIds] = task.groupIds;
  if (first) await sendCommand(first, { type: 'meet-deadlines' });
  return groupIds.length > 0 ? { ...task, groupIds } : null;
};
