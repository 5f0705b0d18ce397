import type { Page } from '@playwright/test';
import { build } from 'rolldown';
import { inRoot } from '../lib/folders';
import { ports, PROJECT_ID } from '../lib/ports';
import { printMachine, ratioTarget } from './report';
import { startBenchSite } from './site';
import { percentile } from './statistics';

const WATCHERS = 10;
const WARM_UPS = 3;
const ROUNDS = 20;

const site = await startBenchSite();
const { cancel, createGroup } = await import('../../web/e2e/support/groups');

async function openWatchers(open: (page: Page) => Promise<unknown>): Promise<Page[]> {
  const pages: Page[] = [];
  while (pages.length < WATCHERS) {
    const page = await site.browser.newPage({
      bypassCSP: true,
      viewport: { width: 390, height: 844 },
    });
    await open(page);
    pages.push(page);
  }
  return pages;
}

/** In the page: resolves to the time at which this text is there. */
const whenShown = (text: string) => `new Promise((resolve) => {
  const check = () => document.body.textContent.includes(${JSON.stringify(text)}) && resolve(Date.now());
  new MutationObserver((_, observer) => check() === undefined && observer.disconnect())
    .observe(document.body, { subtree: true, childList: true, characterData: true });
  check();
})`;

/** `act` resolves to the time at which it began. Returns every watcher's delay in every round. */
async function delays(watchers: Page[], act: () => Promise<number>, undo: () => Promise<unknown>) {
  const shown = (text: string) =>
    Promise.all(watchers.map((page) => page.evaluate<number>(whenShown(text))));
  const found: number[] = [];
  for (let round = -WARM_UPS; round < ROUNDS; round += 1) {
    await shown('4 places left');
    const seen = shown('3 places left');
    await Promise.all(watchers.map((page) => page.evaluate('0'))); // the observers are in place
    const began = await act();
    const times = await seen;
    if (round >= 0) found.push(...times.map((time) => time - began));
    await undo();
  }
  await Promise.all(watchers.map((page) => page.close()));
  return found;
}

async function booking(): Promise<number[]> {
  const member = await site.members.createMember();
  const group = await createGroup(await site.members.createMember());
  const watchers = await openWatchers(async (page) => {
    await page.goto(site.url + group.path);
    await page.getByRole('link', { name: 'Sign In to Book' }).waitFor();
  });
  const booker = await site.browser.newPage({ storageState: await site.members.sessionOf(member) });
  await booker.goto(site.url + group.path);
  const button = booker.getByRole('button', { name: 'Book Now' });
  const found = await delays(
    watchers,
    () => button.evaluate((element: HTMLElement) => (element.click(), Date.now())),
    async () => {
      // The notice's job must not be counted against the next round.
      while (!(await site.db.collection('jobs').limit(1).get()).empty)
        await booker.waitForTimeout(100);
      await cancel(member, group);
      await button.waitFor();
      await booker.getByText('Booked Successfully').waitFor({ state: 'detached' });
    },
  );
  await booker.close();
  return found;
}

async function bare(): Promise<number[]> {
  const input = inRoot('scripts/bench/bare-listener.ts');
  const [{ code }] = (
    await build({ input, platform: 'browser', write: false, output: { format: 'iife' } })
  ).output;
  const write = (text: string) => site.db.doc('groups/bare').set({ text });
  await write('4 places left');
  const watchers = await openWatchers(async (page) => {
    await page.goto(`${site.url}/robots.txt?projectId=${PROJECT_ID}&port=${ports().firestore}`);
    await page.addScriptTag({ content: code });
  });
  const timedWrite = async () => {
    const began = Date.now();
    await write('3 places left');
    return began;
  };
  return delays(watchers, timedWrite, () => write('4 places left'));
}

const summary = (found: number[]) => ({
  samples: found.length,
  p50: percentile(found, 0.5),
  p95: percentile(found, 0.95),
});
const [ours, baseline] = [summary(await booking()), summary(await bare())];
await site.stop();

printMachine();
console.log('Times are in milliseconds.');
console.table({ 'Book Now to the new count': ours, 'bare write to bare listener': baseline });
ratioTarget('p95 of a new count', ours.p95, baseline.p95, 4);
