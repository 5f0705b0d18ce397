import * as z from 'zod/mini';
import { isHeld } from '../../domain/bookings/booking';
import type { JobStep } from '../../platform/jobs/job';
import { markRecount } from '../overview/recount';

export const cleanUpTask = z.object({
  kind: z.literal('clean-up'),
  collections: z.array(z.string()),
});

export type CleanUpTask = z.infer<typeof cleanUpTask>;

const PAGE = 200;

/** Empties collections that something deleted has left behind, a page at a time. */
export const cleanUp: JobStep<CleanUpTask> = async (task, writes, { db }) => {
  const [path, ...collections] = task.collections;
  if (path === undefined) return null;
  const page = await db.collection(path).select('status', 'dismissed').limit(PAGE).get();
  for (const stored of page.docs) {
    writes.delete(stored.ref);
    const heldPlace = stored.get('status') === 'booked' && !isHeld({ userId: stored.id });
    if (heldPlace && stored.get('dismissed') !== true) markRecount(db, writes, stored.id);
  }
  if (page.size === PAGE) return task;
  return collections.length > 0 ? { ...task, collections } : null;
};
