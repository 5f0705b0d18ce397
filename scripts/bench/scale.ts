import type { Member } from '../../web/e2e/support/members';
import { address, ports } from '../lib/ports';
import { meterPage } from './count-browser';
import { printMachine, target } from './report';
import { addGroups } from './scale-data';
import { serverCounter, usualBound, type Row } from './scale-server';
import { startBenchSite } from './site';

const SIZES = [1_000, 10_000];
const QUIET_MS = 2_000;

const site = await startBenchSite();
// Jobs then run in this process, where they are counted.
await fetch(`${address(ports().hub)}/functions/disableBackgroundTriggers`, { method: 'PUT' });
const [owner, member] = [await site.members.createMember(), await site.members.createMember()];
const known = (person: Member) => ({ ...person, photo: '', token: person.idToken });
const countServer = await serverCounter(site, known(owner), known(member));

const CARDS = 'article';
const ROWS = 'main tbody tr';
const PAGES: [path: string, items: string, as?: Member][] = [
  ['/', 'article:has(a[href^="/all-group/"])'],
  ['/all-group', CARDS],
  ['/all-group?search=chess', CARDS],
  ['/categories/Fishing', CARDS, member],
  ['/all-group/g0', 'main h1'],
  ['/all-group/g1', 'main h1', member],
  ['/dashboard', CARDS, member],
  ['/dashboard/my-bookings', ROWS, member],
  ['/dashboard/my-groups', ROWS, owner],
  ['/dashboard/manage/g0', 'main li:has(input[type="checkbox"])', owner],
  ['/dashboard/profile', 'main h1', member],
];

async function countPage([path, items, as]: (typeof PAGES)[number]): Promise<Row> {
  const page = await site.browser.newPage({
    storageState: as && (await site.members.sessionOf(as)),
  });
  const readsSoFar = await meterPage(page);
  await page.goto(site.url + path);
  await page.locator(items).first().waitFor();
  let reads = 0;
  for (let before = -1; reads === 0 || reads !== before; reads = await readsSoFar()) {
    before = reads;
    await page.waitForTimeout(QUIET_MS);
  }
  const shown = await page.locator(items).count();
  await page.close();
  return {
    what: `browser at ${path}${as ? ', signed in' : ''}`,
    shown,
    reads,
    writes: 0,
    bound: usualBound(shown),
  };
}

const runs: Row[][] = [];
for (const [step, size] of SIZES.entries()) {
  await addGroups(site, SIZES[step - 1] ?? 0, size, { owner: known(owner), member: known(member) });
  const rows = await countServer();
  for (const page of PAGES) rows.push(await countPage(page));
  runs.push(rows);
}
await site.stop();

const [small = [], large = []] = runs;
const usage = (row: Row | undefined) => `${row?.reads ?? '?'} / ${row?.writes ?? '?'}`;
printMachine();
console.log('Documents read / written.');
console.table(
  small.map((row, index) => ({
    what: row.what,
    shown: row.shown,
    '1,000 groups': usage(row),
    '10,000 groups': usage(large[index]),
    bound: row.bound,
  })),
);
target(
  'the same counts at both sizes',
  small.every((row, index) => usage(row) === usage(large[index])),
);
target(
  'reads within their bounds',
  runs.flat().every(({ reads, bound }) => reads <= bound),
);
