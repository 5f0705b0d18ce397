import type { Firestore, WriteBatch } from 'firebase-admin/firestore';
import { isRecipient, isPrompt, itemFor, stillApplies } from '../../domain/notices/recipients';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { enqueue } from '../../platform/jobs/enqueue';
import type { GroupNews, JobStep, NewNotice } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { buildQuery } from '../../platform/firestore/build-query';
import { readAll, readGroups, toBooking } from '../../platform/firestore/read-documents';

const PAGE = 100;
/** Bounds a step's reads and bytes when each notice may be about many meetings. */
const ITEMS_PER_STEP = 1_000;

async function notYetGiven(db: Firestore, notices: NewNotice[]): Promise<NewNotice[]> {
  const stored = await readAll(
    db,
    notices.map(({ uid, id }) => DOCUMENTS.notice(uid, id)),
  );
  return notices.filter((_, index) => !stored[index]?.exists);
}

/** Puts notices under people's bells, with one job to mail them. */
function give(
  notices: NewNotice[],
  happenedAt: Date | null,
  writes: WriteBatch,
  { db, now, settings }: Services,
): void {
  for (const { uid, id, ...notice } of notices) {
    writes.set(db.doc(DOCUMENTS.notice(uid, id)), {
      ...notice,
      createdAt: happenedAt ?? now(),
      read: false,
    });
  }

  const [first] = notices;
  if (!first || !settings.smtp) return;
  const task = { kind: 'mail' as const, notices: notices.map(({ uid, id }) => ({ uid, id })) };
  enqueue(db, writes, { id: `mail_${first.id}_${first.uid}`, task }, now());
}

export const notifyMembers: JobStep<'notify-members'> = async (task, writes, services) => {
  give(await notYetGiven(services.db, task.notices), task.happenedAt, writes, services);
  return null;
};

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
export const notifyGroups: JobStep<'notify-groups'> = async (task, writes, services) => {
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
  give(await Promise.all(whole), task.happenedAt, writes, services);
  const last = docs[size - 1];
  return last ? { ...task, after: last.id } : onward;
};
