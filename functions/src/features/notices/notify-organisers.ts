import * as z from 'zod/mini';
import { isCurrent } from '../../domain/bookings/booking';
import { itemWithoutBooking } from '../../domain/notices/recipients';
import { DOCUMENTS } from '../../domain/storage/documents';
import { instant } from '../../domain/time/instant';
import { readOrganisers } from '../../platform/firestore/read-clubs';
import { readAll, toBooking } from '../../platform/firestore/read-documents';
import type { JobStep } from '../../platform/jobs/job';
import { giveNotices, notYetGiven } from './give-notices';
import { groupNewsSchema } from './notify-about-groups';

export const notifyOrganisersTask = z.object({
  kind: z.literal('notify-organisers'),
  clubId: z.string(),
  noticeId: z.string(),
  about: groupNewsSchema,
  happenedAt: instant,
});

export type NotifyOrganisersTask = z.infer<typeof notifyOrganisersTask>;

/** Tells a club's organisers the news of one of its groups. */
export const notifyOrganisers: JobStep<NotifyOrganisersTask> = async (task, writes, services) => {
  const { db } = services;
  const { clubId, noticeId, about, happenedAt } = task;
  const uids = (await readOrganisers(db, clubId)).map(({ userId }) => userId);
  const bookings = await readAll(
    db,
    uids.map((uid) => DOCUMENTS.booking(about.meeting.id, uid)),
  );
  const notices = bookings
    // One who has booked hears with the others who have, unless it is for organisers alone.
    .filter(
      (stored) => about.news.kind === 'requests' || !stored.exists || !isCurrent(toBooking(stored)),
    )
    .map(({ id: uid }) => ({ ...itemWithoutBooking(about), others: [], uid, id: noticeId }));
  giveNotices(await notYetGiven(db, notices), happenedAt, writes, services);
  return null;
};
