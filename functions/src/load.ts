// Every function starts from index.ts. Each loads only its own code, on its first call.

function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loaded: Promise<Value> | undefined;
  return () => (loaded ??= load());
}

export const loadApi = once(async () => {
  const [{ createApp }, { createServices }] = await Promise.all([
    import('./http/app'),
    import('./services'),
  ]);
  return createApp(createServices());
});

export const loadPages = once(async () => {
  const [{ servePages }, { loadBuiltSite }, { database }, { readSiteUrl }] = await Promise.all([
    import('./pages/serve-pages'),
    import('./pages/built-site'),
    import('./store/database'),
    import('./site-url'),
  ]);
  return servePages(database(), readSiteUrl(process.env), await loadBuiltSite());
});

export const loadJobs = once(async () => {
  const [{ runJob }, { sweepOnce }, { createServices }] = await Promise.all([
    import('./jobs/run-job'),
    import('./jobs/sweep'),
    import('./services'),
  ]);
  const services = createServices();
  return {
    run: (jobId: string) => runJob(services, jobId),
    sweep: async () => void (await sweepOnce(services)),
  };
});
