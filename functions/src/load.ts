// Every function starts from index.ts. Each loads only its own code, on its first call.

/** Keeps what was loaded, but not a failure to load it. */
function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loaded: Promise<Value> | undefined;
  return () =>
    (loaded ??= load().catch((error: unknown) => {
      loaded = undefined;
      throw error;
    }));
}

const loadServices = once(async () => {
  const { createServices } = await import('./services');
  const { checkFormat } = await import('./store/format');
  const services = createServices();
  await checkFormat(services.db);
  return services;
});

export const loadApi = once(async () => {
  const { createApp } = await import('./http/app');
  return createApp(await loadServices());
});

export const loadPages = once(async () => {
  const { servePages } = await import('./pages/serve-pages');
  const { loadBuiltSite } = await import('./pages/built-site');
  const { database } = await import('./store/database');
  const { readSiteUrl } = await import('./site-url');
  return servePages(database(), readSiteUrl(process.env), await loadBuiltSite());
});

export const loadJobs = once(async () => {
  const { runJob } = await import('./jobs/run-job');
  const { sweepOnce } = await import('./jobs/sweep');
  const services = await loadServices();
  return {
    run: (jobId: string) => runJob(services, jobId),
    async sweep() {
      await sweepOnce(services);
    },
  };
});
