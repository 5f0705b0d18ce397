import { DOCUMENTS } from '../domain/documents';
import { QUERIES } from '../domain/queries';
import type { JobStep } from '../jobs/job';
import { buildQuery } from '../store/build-query';

const PAGE = 200;

/** Deletes a page of the bookings that a deleted group left behind. */
export const cleanUpGroup: JobStep<'clean-up'> = async (task, writes, { db }) => {
  const bookings = buildQuery(db, QUERIES.groupBookings, {}, DOCUMENTS.group(task.groupId));
  const page = await bookings.limit(PAGE).get();
  for (const { ref } of page.docs) writes.delete(ref);
  return page.size < PAGE ? null : task;
};
