import * as z from 'zod/mini';
import { MISSED_OUT_STATUSES } from '../../domain/bookings/booking';
import { isUpcoming, type Group } from '../../domain/groups/group';
import { noticeGroupSchema } from '../../domain/notices/group-notice';
import { itemWithoutBooking } from '../../domain/notices/recipients';
import { can } from '../../domain/permissions';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { readActor } from '../../platform/auth/authorise';
import { buildQuery } from '../../platform/firestore/build-query';
import { readGroups } from '../../platform/firestore/read-documents';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import { giveNotices, notYetGiven } from './give-notices';

export const inviteMissedTask = z.object({
  kind: z.literal('invite-missed'),
  groupId: z.string(),
  missed: noticeGroupSchema,
  /** The last uid done. */
  after: z.nullable(z.string()),
});

type InviteMissedTask = z.infer<typeof inviteMissedTask>;

const PAGE = 100;

/** The job that invites to a new group those who missed out on another. */
export function inviteMissedJob(groupId: string, missed: Group): NewJob<InviteMissedTask> {
  return {
    id: `invite-missed_${groupId}`,
    task: { kind: 'invite-missed', groupId, missed: noticeGroupSchema.parse(missed), after: null },
  };
}

export const inviteMissed: JobStep<InviteMissedTask> = async (task, writes, services) => {
  const { db, auth, now } = services;
  const { missed, after } = task;
  const [group] = await readGroups(db, [task.groupId]);
  if (!group || !isUpcoming(group, now())) return null;
  const left = { status: MISSED_OUT_STATUSES };
  const all = buildQuery(db, QUERIES.bookingsInStatus, left, DOCUMENTS.group(missed.id)).select();
  const { docs } = await (after ? all.startAfter(after) : all).limit(PAGE).get();

  // A deleted account has no bell, and nothing may be stored for it.
  const { users } = await auth.getUsers(docs.map(({ id }) => ({ uid: id })));
  const actors = await Promise.all(users.map((user) => readActor(db, db, user, group.clubId)));
  const news = { kind: 'another-date', missed } as const;
  const item = itemWithoutBooking({ meeting: noticeGroupSchema.parse(group), news });
  const notices = actors
    .filter((actor) => can(actor, 'see', group) && can(actor, 'book', group))
    .map(({ uid }) => ({ ...item, others: [], uid, id: `another-date_${group.id}` }));
  giveNotices(await notYetGiven(db, notices), null, writes, services);
  const last = docs[PAGE - 1];
  return last ? { ...task, after: last.id } : null;
};
