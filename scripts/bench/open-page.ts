import type { BrowserContext, Page } from '@playwright/test';
import type { BenchSite } from './site';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true };
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;

export interface Visit {
  path: string;
  /** The group whose change the page must show, to be live. */
  shows?: string | undefined;
  /** The field of that group to change, if the page does not show its host. */
  field?: 'groupName';
  /** Signed in, as someone who may book. */
  session?: Awaited<ReturnType<BenchSite['members']['sessionOf']>>;
  /** Whether the browser has been on the page before. */
  cached?: boolean;
}

/** Times are in milliseconds from the start of the navigation; 0 is never. */
export type Measured = Record<
  'paint' | 'shift' | 'live' | 'form' | 'bookNow' | 'scriptBytes' | 'allBytes',
  number
>;

/** Runs in the page. It reports by the console: polling from outside would slow what it measures. */
const observe = (mark: string, booking: boolean) => `
  window.vitals = { paint: 0, shift: 0, live: 0, form: 0, bookNow: 0 };
  window.longTasks = [];
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch('largest-contentful-paint', ({ startTime }) => { vitals.paint = startTime; });
  watch('layout-shift', ({ value }) => { vitals.shift += value; });
  watch('longtask', (task) => longTasks.push(task));

  const pressable = (button) => button && !button.disabled && button.checkVisibility();
  const bookNow = () => [...document.querySelectorAll('main button')]
    .find((button) => button.textContent.startsWith('Book Now'));
  const send = () => document
    .querySelector('form[method=post]:has([name=name]):has([name=email]) [type=submit]');
  // A control counts from the end of the first frame that shows it.
  function whenPressable(name, find) {
    requestAnimationFrame(() => {
      if (pressable(find())) setTimeout(() => { vitals[name] = performance.now(); });
      else if (!vitals.live) whenPressable(name, find);
    });
  }
  if (location.pathname.startsWith('/all-group/'))
    whenPressable(...(${booking} ? ['bookNow', bookNow] : ['form', send]));

  new MutationObserver((_, observer) => {
    if (!document.querySelector('main, h1')?.textContent.includes('${mark}')) return;
    // The button must be the app's by now, which it is once the member's own listeners have answered.
    if (${booking} && !bookNow()?.matches(':not([data-early-booking] *)')) return;
    observer.disconnect();
    vitals.live = performance.now();
    console.debug('live');
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['data-early-booking'] });`;

/** Every download and every task of over 50 ms, as [start, end, what]. */
const TIMELINE = `[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource'), ...longTasks]
  .map((one) => [one.startTime, one.responseEnd ?? one.startTime + one.duration,
    one.entryType === 'longtask' ? 'busy' : new URL(one.name).pathname + ' ' + one.transferSize + ' B'])
  .sort((first, second) => first[1] - second[1])
  .map(([start, end, what]) => [start, end].map((ms) => ms.toFixed().padStart(6)).join('') + '  ' + what)
  .join('\\n')`;

async function throttled(context: BrowserContext) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const scripts = new Set<string>();
  const bytes = { allBytes: 0, scriptBytes: 0 };
  devtools.on(
    'Network.responseReceived',
    ({ type, requestId }) => type === 'Script' && scripts.add(requestId),
  );
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    bytes.allBytes += encodedDataLength;
    if (scripts.has(requestId)) bytes.scriptBytes += encodedDataLength;
  });
  return { page, bytes };
}

async function untilSettled(site: BenchSite, page: Page, visit: Visit) {
  const { path, shows, field = 'userName', session } = visit;
  // A change made after the HTML has left can reach the page only through a live listener.
  const mark = `Host ${Math.random().toString(36).slice(2, 8)}`;
  await page.addInitScript(observe(shows ? mark : '', session !== undefined));
  const live = page.waitForEvent('console', (message) => message.text() === 'live');
  await page.goto(site.url + path, { waitUntil: 'commit' });
  if (shows) await site.db.doc(`groups/${shows}`).update({ [field]: mark });
  await live;
  await page.waitForLoadState('load');
  // Anything that shifts or paints late must have its chance to.
  await page.waitForTimeout(1_500);
}

/** Opens a page in a new browser on a slow phone. */
export async function openPage(
  site: BenchSite,
  visit: Visit,
): Promise<Measured & { timeline: string }> {
  const storageState = visit.session;
  const context = await site.browser.newContext({ ...PHONE, storageState, bypassCSP: true });
  if (visit.cached) {
    const earlier = await context.newPage();
    await untilSettled(site, earlier, visit);
    await earlier.close();
  }
  const { page, bytes } = await throttled(context);
  await untilSettled(site, page, visit);
  const vitals = await page.evaluate<Omit<Measured, keyof typeof bytes>>('vitals');
  const timeline = await page.evaluate<string>(TIMELINE);
  await context.close();
  return { ...vitals, ...bytes, timeline };
}
