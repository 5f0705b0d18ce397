import * as z from 'zod/mini';
import { groupNoticeSchema, noticeItemSchema } from '../../domain/notices/group-notice';
import { isPrompt, isRecipient, itemFor, stillApplies } from '../../domain/notices/recipients';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { instant } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { readAll, readGroups, toBooking } from '../../platform/firestore/read-documents';
import type { JobStep } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import type { CleanUpTask } from '../clean-up/clean-up';
import { giveNotices, notYetGiven } from './give-notices';

const PAGE = 100;
/** Bounds a step's reads and bytes when each notice may be about many meetings. */
const ITEMS_PER_STEP = 1_000;

/** News for all who hold or await a place in a meeting. */
export const groupNewsSchema = z.pick(noticeItemSchema, { meeting: true, news: true });

export type GroupNews = z.infer<typeof groupNewsSchema>;

/** Jobs run in any order, so notices are dated by their cause. Null in format 1. */
const happenedAt = z._default(z.nullable(instant), null);

export const notifyMembersTask = z.object({
  kind: z.literal('notify-members'),
  notices: z.array(
    z.extend(z.omit(groupNoticeSchema, { createdAt: true, read: true }), { uid: z.string() }),
  ),
  happenedAt,
});

export type NotifyMembersTask = z.infer<typeof notifyMembersTask>;

export const notifyMembers: JobStep<NotifyMembersTask> = async (task, writes, services) => {
  giveNotices(await notYetGiven(services.db, task.notices), task.happenedAt, writes, services);
  return null;
};

export const notifyGroupsTask = z.object({
  kind: z.literal('notify-groups'),
  /** One id for them all, so that someone in several of these groups hears once. */
  noticeId: z.string(),
  groups: z.array(groupNewsSchema),
  happenedAt,
  /** The last uid done in the first of the groups. */
  after: z.nullable(z.string()),
  /** Collections to empty once everyone has heard. */
  cleanUp: z.array(z.string()),
});

export type NotifyGroupsTask = z.infer<typeof notifyGroupsTask>;

/** The news of those of these meetings that are this member's. */
async function ownItems({ db, now }: Services, uid: string, groups: GroupNews[]) {
  const stored = await readAll(
    db,
    groups.map(({ meeting }) => DOCUMENTS.booking(meeting.id, uid)),
  );
  return groups.flatMap((about, index) => {
    const booking = stored[index]?.exists ? toBooking(stored[index]) : undefined;
    return booking && isRecipient(booking, about.news, about.meeting)
      ? itemFor(booking, about, now())
      : [];
  });
}

/** Tells a page of one group's members, of it and of their meetings among the later groups. */
export const notifyGroups: JobStep<NotifyGroupsTask, NotifyGroupsTask | CleanUpTask> = async (
  task,
  writes,
  services,
) => {
  const { db, now } = services;
  const [first, ...groups] = task.groups;
  if (!first)
    return task.cleanUp.length > 0 ? { kind: 'clean-up', collections: task.cleanUp } : null;
  const { meeting, news } = first;
  const onward = { ...task, groups, after: null };

  const [group] = isPrompt(news) ? await readGroups(db, [meeting.id]) : [];
  if (!stillApplies(news, meeting, group, now())) return onward;

  const size = Math.min(PAGE, Math.ceil(ITEMS_PER_STEP / task.groups.length));
  const all = buildQuery(db, QUERIES.groupBookings, {}, DOCUMENTS.group(meeting.id));
  const { docs } = await (task.after ? all.startAfter(task.after) : all).limit(size).get();
  const notices = docs
    .map(toBooking)
    .filter((booking) => isRecipient(booking, news, meeting))
    .map((booking) => ({
      ...itemFor(booking, first, now()),
      uid: booking.userId,
      id: task.noticeId,
      others: [],
    }));
  const whole = (await notYetGiven(db, notices)).map(async (notice) => ({
    ...notice,
    others: await ownItems(services, notice.uid, groups),
  }));
  giveNotices(await Promise.all(whole), task.happenedAt, writes, services);
  const last = docs[size - 1];
  return last ? { ...task, after: last.id } : onward;
};
