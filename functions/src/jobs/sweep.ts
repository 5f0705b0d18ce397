import type { Query } from 'firebase-admin/firestore';
import { logger } from 'firebase-functions/logger';
import { QUERIES } from '../domain/queries';
import type { Services } from '../services';
import { buildQuery } from '../store/build-query';
import { runJob } from './run-job';
import { lastStepTime } from './time-limits';

const PAGE = 100;
/** Mail is slow, and after an outage thousands may be waiting. */
const AT_ONCE = 8;
/** Up to this many are done in the order that they came, which is the order members hear in. */
const FEW = 20;

/** Acts once on each document of a query, including those that the acting adds to it. */
async function actOnEach(due: Query, stopAt: number, act: (id: string) => Promise<unknown>) {
  const seen = new Set<string>();
  let failures = 0;
  for (;;) {
    // Those that failed are still due, and must not hide the rest.
    const { docs } = await due
      .select()
      .limit(PAGE + failures)
      .get();
    const ids = docs.map(({ id }) => id).filter((id) => !seen.has(id));
    if (ids.length === 0) return seen.size;
    const waiting = ids.values();
    const work = async () => {
      for (const id of waiting) {
        if (performance.now() >= stopAt) return;
        seen.add(id);
        await act(id).catch((error: unknown) => {
          failures += 1;
          logger.error('The sweep could not act on a document.', { id, error: String(error) });
        });
      }
    };
    await Promise.all(Array.from({ length: ids.length > FEW ? AT_ONCE : 1 }, work));
    if (performance.now() >= stopAt) return seen.size;
  }
}

/** Meets the deadlines that have come, then runs the jobs that are due. Returns how many. */
export async function sweepOnce(services: Services): Promise<{ groups: number; jobs: number }> {
  const { db, send } = services;
  const stopAt = lastStepTime();

  const dueGroups = buildQuery(db, QUERIES.dueGroups, { nextDueAt: services.now() });
  const groups = await actOnEach(dueGroups, stopAt, (id) => send(id, { type: 'meet-deadlines' }));

  const dueJobs = buildQuery(db, QUERIES.dueJobs, { runAt: services.now() });
  const jobs = await actOnEach(dueJobs, stopAt, (id) => runJob(services, id, stopAt));
  return { groups, jobs };
}
