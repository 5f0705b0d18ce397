import { rmSync, writeFileSync } from 'node:fs';
import { featuredGroups, listedGroups } from '../../functions/src/features/groups/list-groups';
import { inRoot } from '../lib/folders';
import { writeSampleGroups } from '../sample/write-groups';
import { coldStarts } from './function-load';
import { printMachine, ratioTarget, target } from './report';
import { startBenchSite } from './site';
import { percentile } from './statistics';

const RUNS = 5;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true };
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;

const site = await startBenchSite();
await writeSampleGroups(site);
const member = await site.members.createMember();

const STATIC_FILE = inRoot('web/dist/static.html');
writeFileSync(
  STATIC_FILE,
  '<!doctype html><meta name="viewport" content="width=device-width"><h1>A plain page</h1><img src="/art/emoji/1f3a8.webp" width="200">',
);

const [soonest] = await featuredGroups(site.db, new Date());
const [latest] = (await listedGroups(site.db, 'latest', { limit: 1 })).items;
const PAGES = [
  { page: 'static page', path: '/static.html' },
  { page: 'Home', path: '/', shows: soonest?.id },
  { page: 'All Groups', path: '/all-group', shows: latest?.id },
  {
    page: 'group page',
    path: '/all-group/sunday-park-sketchers',
    shows: 'sunday-park-sketchers',
    book: true,
  },
];

/** Runs in the page. It reports by the console: polling from outside would slow what it measures. */
const observe = (wanted: string[]) => `
  window.vitals = { paint: 0, shift: 0, live: 0 };
  new PerformanceObserver((list) => { vitals.paint = list.getEntries().at(-1).startTime; })
    .observe({ type: 'largest-contentful-paint', buffered: true });
  new PerformanceObserver((list) => { for (const { value } of list.getEntries()) vitals.shift += value; })
    .observe({ type: 'layout-shift', buffered: true });
  new MutationObserver((_, observer) => {
    const shown = document.querySelector('main, h1')?.textContent;
    if (!shown || !${JSON.stringify(wanted)}.every((text) => shown.includes(text))) return;
    observer.disconnect();
    vitals.live = performance.now();
    console.debug('live');
  }).observe(document, { subtree: true, childList: true, characterData: true });`;

async function load({ path, shows, book }: (typeof PAGES)[number]) {
  const storageState = book ? await site.members.sessionOf(member) : undefined;
  const context = await site.browser.newContext({ ...PHONE, storageState, bypassCSP: true });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const scripts = new Set<string>();
  const bytes = { all: 0, script: 0 };
  devtools.on(
    'Network.responseReceived',
    ({ type, requestId }) => type === 'Script' && scripts.add(requestId),
  );
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    bytes.all += encodedDataLength;
    if (scripts.has(requestId)) bytes.script += encodedDataLength;
  });

  // A change made after the HTML has left can reach the page only through a live listener.
  const mark = `Host ${Math.random().toString(36).slice(2, 8)}`;
  await page.addInitScript(observe([...(shows ? [mark] : []), ...(book ? ['Book Now'] : [])]));
  const live = page.waitForEvent('console', (message) => message.text() === 'live');
  await page.goto(site.url + path, { waitUntil: 'commit' });
  if (shows) await site.db.doc(`groups/${shows}`).update({ userName: mark });
  await live;
  await page.waitForLoadState('load');
  // Anything that shifts or paints late must have its chance to.
  await page.waitForTimeout(1_500);
  const vitals = await page.evaluate<Record<'paint' | 'shift' | 'live', number>>('vitals');
  await context.close();
  return { ...vitals, ...bytes };
}

const rows = [];
for (const entry of PAGES) {
  await load(entry); // warms the function
  const loads: Awaited<ReturnType<typeof load>>[] = [];
  while (loads.length < RUNS) loads.push(await load(entry));
  const median = (key: keyof (typeof loads)[number]) =>
    percentile(
      loads.map((one) => one[key]),
      0.5,
    );
  rows.push({
    page: entry.page,
    largestPaintMs: Math.round(median('paint')),
    layoutShift: Number(median('shift').toFixed(3)),
    liveMs: entry.shows ? Math.round(median('live')) : null,
    scriptKB: Math.round(median('script') / 1_000),
    allKB: Math.round(median('all') / 1_000),
  });
}
const starts = Array.from({ length: RUNS }, coldStarts);
rmSync(STATIC_FILE);
await site.stop();

printMachine();
console.table(rows);
for (const name of Object.keys(starts[0] ?? {})) {
  console.log(
    `Cold start of ${name}: ${percentile(
      starts.map((one) => one[name] ?? NaN),
      0.5,
    )} ms`,
  );
}
const ours = rows.slice(1);
const staticPaintMs = rows[0]?.largestPaintMs ?? NaN;
target(
  'layout shift under 0.05',
  ours.every(({ layoutShift }) => layoutShift < 0.05),
);
for (const { page, largestPaintMs, liveMs } of ours) {
  ratioTarget(`${page} painted`, largestPaintMs, staticPaintMs, 2.5);
  ratioTarget(`${page} live`, liveMs ?? NaN, staticPaintMs, 8.5);
}
