import type { Query } from 'firebase-admin/firestore';
import { logger } from 'firebase-functions/logger';
import { QUERIES } from '../domain/storage/queries';
import { noteSweep } from '../features/health/stored-health';
import { lapseLink } from '../features/mail-links/stored-links';
import { checkPicture } from '../features/pictures/clear-unused';
import { buildQuery } from '../platform/firestore/build-query';
import { overlapSlowOnes, PATIENCE_MS } from '../platform/jobs/overlap';
import { describeError } from '../platform/jobs/run-job';
import { lastStepTime } from '../platform/jobs/time-limits';
import type { Services } from '../platform/services';
import { runJob } from './jobs';

const PAGE = 100;
/** Up to this many are done in turn, which is the order members hear in. More go side by side. */
const FEW = 20;

/**
 * Acts once on each document of a query, including those that the acting adds to it. `act` resolves
 * to whether it did anything, and those are counted.
 */
async function actOnEach(due: Query, stopAt: number, act: (id: string) => Promise<boolean>) {
  const seen = new Set<string>();
  const inTime = () => performance.now() < stopAt;
  let done = 0;
  while (inTime()) {
    // Those that failed or were passed over are still due, and must not hide the rest.
    const { docs } = await due
      .select()
      .limit(PAGE + seen.size - done)
      .get();
    const ids = docs.map(({ id }) => id).filter((id) => !seen.has(id));
    if (ids.length === 0) break;
    await overlapSlowOnes(ids, ids.length > FEW ? 0 : PATIENCE_MS, inTime, async (id) => {
      seen.add(id);
      try {
        if (await act(id)) done += 1;
      } catch (error) {
        logger.error('The sweep could not act on a document.', { id, error: describeError(error) });
      }
    });
  }
  return done;
}

/** Meets the deadlines that have come, runs the jobs that are due, and clears unused pictures. */
export async function sweepOnce(services: Services): Promise<{ groups: number; jobs: number }> {
  const { db, sendCommand } = services;
  const stopAt = lastStepTime();

  const dueGroups = buildQuery(db, QUERIES.dueGroups, { nextDueAt: services.now() });
  const groups = await actOnEach(dueGroups, stopAt, async (id) => {
    await sendCommand(id, { type: 'meet-deadlines' });
    return true;
  });

  const dueLinks = buildQuery(db, QUERIES.dueMailLinks, { lapseAt: services.now() });
  await actOnEach(dueLinks, stopAt, (id) => lapseLink(services, id).then(() => true));

  const dueJobs = buildQuery(db, QUERIES.dueJobs, { runAt: services.now() });
  const jobs = await actOnEach(dueJobs, stopAt, (id) => runJob(services, id, stopAt));

  const duePictures = buildQuery(db, QUERIES.duePictures, { checkAt: services.now() });
  await actOnEach(duePictures, stopAt, (id) => checkPicture(services, id).then(() => true));
  await noteSweep(services);
  return { groups, jobs };
}
