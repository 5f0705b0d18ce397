import type * as z from 'zod';
import type { failingJobReply, healthContracts } from '../../contracts/health';
import { DOCUMENTS } from '../../domain/storage/documents';
import { readAll } from '../../platform/firestore/read-documents';
import type { Routes } from '../../platform/http/route';
import { listMessages } from '../contact/list-messages';
import { forwardingJobId } from '../contact/store-message';
import { countMonths } from './count-months';
import { listFailingJobs, retryJob, toFailingJob, type FailingJob } from './failing-jobs';
import { readHealth } from './read-health';
import { startTestMail } from './test-mail';

/** Without its task, which may hold private words. */
const toJobReply = (job: FailingJob): z.infer<typeof failingJobReply> => ({
  _id: job.id,
  kind: job.task.kind,
  state: job.state,
  attempts: job.attempts,
  lastError: job.lastError,
  runAt: job.runAt?.toISOString() ?? null,
  createdAt: job.createdAt.toISOString(),
});

export const healthRoutes: Routes<typeof healthContracts> = {
  'GET /admin/health': async (_, services) => ({ body: await readHealth(services) }),

  'GET /admin/months': async (_, { db, now }) => ({ body: await countMonths(db, now()) }),

  'POST /admin/test-mail': async ({ caller }, services) => {
    await startTestMail(services, caller);
    return { status: 202, body: {} };
  },

  'GET /admin/messages': async ({ query }, { db }) => {
    const { items, next } = await listMessages(db, 'latestMessages', query);
    const paths = items.map(({ id }) => DOCUMENTS.job(forwardingJobId(id)));
    const jobs = (await readAll(db, paths)).map(toFailingJob);
    const body = items.map(({ id, name, email, message, createdAt, sentAt }, index) => ({
      _id: id,
      name,
      email,
      message,
      createdAt: createdAt.toISOString(),
      sentAt: sentAt?.toISOString() ?? null,
      job: jobs[index] ? toJobReply(jobs[index]) : null,
    }));
    return { body, next };
  },

  'GET /admin/jobs': async (_, { db }) => ({ body: (await listFailingJobs(db)).map(toJobReply) }),

  'POST /admin/jobs/{id}/retry': async ({ caller, params }, services) => ({
    body: { modifiedCount: Number(await retryJob(services, caller.uid, params.id)) },
  }),
};
