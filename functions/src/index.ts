import { onDocumentCreated } from 'firebase-functions/v2/firestore';
import { onRequest } from 'firebase-functions/v2/https';
import { onSchedule } from 'firebase-functions/v2/scheduler';
import { SITE } from './domain/site';
import { JOB_SECONDS } from './platform/jobs/time-limits';
import { loadApi, loadJobs, loadPages } from './app/load';

/** Filled in by the build with those that the mail settings call for: an unset one stops a deploy. */
declare const __SECRETS__: string[];

// docs/performance.md has the measurements behind these sizes.
const { region } = SITE;
const memory = '512MiB';
const http = { region, invoker: 'public', concurrency: 80, cpu: 1, memory } as const;
const background = { region, memory, timeoutSeconds: JOB_SECONDS, secrets: __SECRETS__ } as const;

export const api = onRequest({ ...http, maxInstances: 4 }, async (request, response) => {
  (await loadApi())(request, response);
});

export const page = onRequest({ ...http, maxInstances: 4 }, async (request, response) => {
  await (
    await loadPages()
  )(request, response);
});

export const job = onDocumentCreated(
  { ...background, document: 'jobs/{jobId}', concurrency: 10, maxInstances: 2 },
  async ({ params }) => (await loadJobs()).run(params.jobId),
);

export const sweep = onSchedule(
  { ...background, schedule: 'every 5 minutes', maxInstances: 1 },
  async () => (await loadJobs()).sweep(),
);
