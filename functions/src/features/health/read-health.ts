import type { Query } from 'firebase-admin/firestore';
import type * as z from 'zod';
import type { healthReply } from '../../contracts/health';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { jobSchema } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { awaitingApproval } from '../moderation/list-approvals';
import { listFailingJobs } from './failing-jobs';
import { readStoredHealth } from './stored-health';

const MAIL_JOBS = ['mail', 'mail-link', 'mail-invitations', 'mail-messages', 'digest', 'contact'];

const count = async (query: Query) => (await query.count().get()).data().count;

export async function readHealth(services: Services): Promise<z.infer<typeof healthReply>> {
  const { db, settings } = services;
  const now = services.now();
  const [{ sweptAt, test }, failing, due, openCases, ...approvals] = await Promise.all([
    readStoredHealth(db),
    listFailingJobs(db),
    buildQuery(db, QUERIES.dueJobs, { runAt: now }).limit(1).get(),
    count(buildQuery(db, QUERIES.cases, { state: 'open' })),
    ...awaitingApproval(db).map(count),
  ]);
  const retrying = failing.filter(({ state }) => state === 'waiting');
  // One that was planned for later has waited only since that time.
  const [oldest] = [
    ...due.docs
      .map((stored) => jobSchema.parse(stored.data()))
      .map(({ task, runAt }) => ({ kind: task.kind, since: runAt ?? now })),
    ...retrying.map(({ task, createdAt }) => ({ kind: task.kind, since: createdAt })),
  ].sort((one, other) => +one.since - +other.since);

  return {
    now: now.toISOString(),
    sweptAt: sweptAt?.toISOString() ?? null,
    oldestJob: oldest ? { kind: oldest.kind, since: oldest.since.toISOString() } : null,
    failingJobs: failing.length,
    openCases,
    approvals: approvals.reduce((sum, some) => sum + some, 0),
    mail: {
      notices: settings.smtp !== null,
      forwarding: Boolean(settings.emailJs ?? (settings.smtp && settings.operatorEmail)),
      lastError: failing.find(({ task }) => MAIL_JOBS.includes(task.kind))?.lastError ?? null,
      test: test && { ...test, at: test.at.toISOString() },
    },
  };
}
