import type { AnswerForm } from '../features/pages/answer-form';
import { loadOnce } from '../platform/load-once';

// Every function starts from index.ts. Each loads only its own code, on its first call.

export const loadApi = loadOnce(async () => {
  const { createApp } = await import('./routes');
  const { createServices } = await import('./services');
  return createApp(createServices());
});

const loadForms = loadOnce(async () => {
  const { answerForm } = await import('../features/pages/answer-form');
  const { createServices } = await import('./services');
  const { checkFormat } = await import('../features/migration/check-format');
  const services = createServices();
  await checkFormat(services.db);
  return answerForm(services);
});

const answerForm: AnswerForm = async (...posted) => (await loadForms())(...posted);

export const loadPages = loadOnce(async () => {
  const { servePages } = await import('../features/pages/serve-pages');
  const { loadBuiltSite } = await import('../features/pages/built-site');
  const { database } = await import('../platform/firestore/database');
  const { readSiteUrl } = await import('../platform/site-url');
  const forms = process.env.SMTP_HOST ? answerForm : null;
  return servePages(database(), readSiteUrl(process.env), await loadBuiltSite(), forms);
});

export const loadJobs = loadOnce(async () => {
  const { runJob } = await import('./jobs');
  const { sweepOnce } = await import('./sweep');
  const { createServices } = await import('./services');
  const { checkFormat } = await import('../features/migration/check-format');
  const services = createServices();
  await checkFormat(services.db);
  return {
    async run(jobId: string) {
      await runJob(services, jobId);
    },
    async sweep() {
      await sweepOnce(services);
    },
  };
});
