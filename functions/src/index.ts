import { onDocumentCreated } from 'firebase-functions/v2/firestore';
import { onRequest } from 'firebase-functions/v2/https';
import { onSchedule } from 'firebase-functions/v2/scheduler';
import { SITE } from './domain/site';
import { createApp } from './http/app';
import { JOB_SECONDS, runJob } from './jobs/run-job';
import { sweepOnce } from './jobs/sweep';
import { createServices } from './services';

const services = createServices();
const { region } = SITE;

// docs/performance.md has the measurements behind these sizes.
export const api = onRequest(
  { region, invoker: 'public', concurrency: 80, cpu: 1, memory: '512MiB', maxInstances: 4 },
  createApp(services),
);

export const job = onDocumentCreated(
  {
    region,
    document: 'jobs/{jobId}',
    timeoutSeconds: JOB_SECONDS,
    concurrency: 10,
    maxInstances: 2,
  },
  ({ params }) => runJob(services, params.jobId),
);

export const sweep = onSchedule(
  { region, schedule: 'every 5 minutes', timeoutSeconds: JOB_SECONDS, maxInstances: 1 },
  async () => {
    await sweepOnce(services);
  },
);
