import { FieldValue } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import type { GroupEvent } from '../../domain/decide/commands';
import { datedSchema, DEEDS } from '../../domain/notices/club-notice';
import type { News } from '../../domain/notices/group-notice';
import { DOCUMENTS } from '../../domain/storage/documents';
import { findClub, readOrganisers } from '../../platform/firestore/read-clubs';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import { digestJob, nextDigestTime } from './digest';
import type { Booking } from '../../domain/bookings/booking';

export const activityTask = z.object({
  kind: z.literal('activity'),
  clubId: z.string(),
  group: z.nullable(datedSchema),
  deeds: z.array(z.object({ uid: z.string(), deed: z.enum(DEEDS) })),
});

export type ActivityTask = z.infer<typeof activityTask>;

function deedOf(news: News, { status }: Booking): ActivityTask['deeds'][number]['deed'] | null {
  if (news.kind === 'booked' || news.kind === 'promoted') return 'booked';
  if (news.kind === 'drawn' || news.kind === 'admitted') {
    return status === 'booked' || status === 'waitlisted' ? status : null;
  }
  if (news.kind === 'cancelled') return news.waited ? null : 'cancelled';
  if (news.kind === 'removed' || news.kind === 'released') return 'removed';
  return news.kind === 'waitlisted' ? 'waitlisted' : null;
}

/** For each group of a club where people booked or cancelled, the job that tells its organisers. */
export function activityJobs(events: readonly GroupEvent[]): NewJob<ActivityTask>[] {
  const jobs = new Map<string, NewJob<ActivityTask>>();
  for (const { group, news, to } of events) {
    if (typeof to !== 'object') continue;
    const deed = deedOf(news, to);
    const { clubId } = group;
    if (clubId === null || deed === null) continue;
    const job = jobs.get(group.id) ?? {
      id: `activity_${group.id}_${to.userId}_${to.revision}`,
      task: { kind: 'activity', clubId, group: datedSchema.parse(group), deeds: [] },
    };
    job.task.deeds.push({ uid: to.userId, deed });
    jobs.set(group.id, job);
  }
  return [...jobs.values()];
}

/** Counts into one notice a day for each group and organiser, so that a rush does not flood the bell. */
export const tellActivity: JobStep<ActivityTask> = async (task, writes, { db, now, settings }) => {
  const { clubId, group, deeds } = task;
  const club = await findClub(db, db, clubId);
  if (!club) return null;
  const digestAt = nextDigestTime(now());
  const id = `activity_${group?.id ?? clubId}_${digestAt.getTime()}`;

  for (const { userId } of await readOrganisers(db, clubId)) {
    const ofOthers = deeds.filter(({ uid }) => uid !== userId);
    if (ofOthers.length === 0) continue;
    const counts = DEEDS.map(
      (name) =>
        [name, FieldValue.increment(ofOthers.filter(({ deed }) => deed === name).length)] as const,
    );
    const notice = {
      club: { id: clubId, name: club.name },
      clubNews: { kind: 'activity', group, ...Object.fromEntries(counts) },
      createdAt: now(),
      read: false,
      ...(settings.smtp && { digestAt }),
    };
    writes.set(db.doc(DOCUMENTS.notice(userId, id)), notice, { merge: true });
    if (settings.smtp) enqueue(db, writes, digestJob(userId, digestAt), now(), digestAt);
  }
  return null;
};
