import type { WriteBatch } from 'firebase-admin/firestore';
import { hears, isPrompt, stillApplies } from '../domain/audience';
import { DOCUMENTS } from '../domain/documents';
import { QUERIES } from '../domain/queries';
import { enqueue } from '../jobs/enqueue';
import type { JobStep, Tidings } from '../jobs/job';
import type { Services } from '../services';
import { buildQuery } from '../store/build-query';
import { readAll, readGroups, toBooking } from '../store/read-documents';

const PAGE = 100;

/** Puts notices under people's bells, unless already there, with one job to mail them. */
async function give(
  tidings: (Tidings & { uid: string })[],
  writes: WriteBatch,
  { db, now, settings }: Services,
): Promise<void> {
  const paths = tidings.map(({ uid, id }) => DOCUMENTS.notice(uid, id));
  const stored = await readAll(db, paths);
  const fresh = tidings.filter((_, index) => !stored[index]?.exists);
  for (const { uid, id, ...notice } of fresh) {
    writes.set(db.doc(DOCUMENTS.notice(uid, id)), { ...notice, createdAt: now(), read: false });
  }

  const [first] = fresh;
  if (!first || !settings.smtp) return;
  const task = { kind: 'mail' as const, notices: fresh.map(({ uid, id }) => ({ uid, id })) };
  enqueue(db, writes, { id: `mail_${first.id}_${first.uid}`, task }, now());
}

export const notifyMembers: JobStep<'notify-members'> = async (task, writes, services) => {
  await give(task.notices, writes, services);
  return null;
};

/** Tells a page of one group's members. */
export const notifyGroups: JobStep<'notify-groups'> = async (task, writes, services) => {
  const { db, now } = services;
  const [first, ...groups] = task.groups;
  if (!first)
    return task.cleanUp.length > 0 ? { kind: 'clean-up', collections: task.cleanUp } : null;
  const { meeting, news } = first;
  const onward = { ...task, groups, after: null };

  const [group] = isPrompt(news) ? await readGroups(db, [meeting.id]) : [];
  if (!stillApplies(news, meeting, group, now())) return onward;

  const all = buildQuery(db, QUERIES.groupBookings, {}, DOCUMENTS.group(meeting.id));
  const { docs } = await (task.after ? all.startAfter(task.after) : all).limit(PAGE).get();
  const tidings = docs
    .map(toBooking)
    .filter((booking) => hears(booking, news, meeting))
    .map(({ userId, revision }) => ({
      ...first,
      uid: userId,
      id: task.noticeId,
      bookingRevision: revision,
    }));
  await give(tidings, writes, services);
  const last = docs[PAGE - 1];
  return last ? { ...task, after: last.id } : onward;
};
