import { checkFormat } from '../../functions/src/features/migration/check-format';
import type { Member } from '../../web/e2e/support/members';
import { address, ports } from '../lib/ports';
import { meterPage } from './count-browser';
import { printMachine, ratioTarget, target } from './report';
import { addClub, countClub, deliver, timeWriting, type BenchClub } from './scale-club';
import { startCounter, usualBound, type Row } from './scale-counter';
import { addGroups, LONDON } from './scale-data';
import { countDiscover } from './scale-discover';
import { countServer } from './scale-server';
import { startBenchSite } from './site';

const SIZES = [1_000, 10_000];
const CLUB_SIZES = [100, 10_000];
const QUIET_MS = 2_000;

const site = await startBenchSite();
// Jobs then run in this process, where they are counted.
await fetch(`${address(ports().hub)}/functions/disableBackgroundTriggers`, { method: 'PUT' });
// Marked while it is empty, or the groups written below would pass for an older release's.
await checkFormat(site.db);
const [owner, member] = [await site.members.createMember(), await site.members.createMember()];
const known = (person: Member) => ({ ...person, photo: '', token: person.idToken });
const counter = await startCounter(site);

const CARDS = 'article';
const ROWS = 'main tbody tr';
const DATES = 'main li:has(a[href^="/all-group/"])';
const PEOPLE = 'main li:has(button)';
const PAGES: [path: string, items: string, as?: Member][] = [
  ['/', 'article:has(a[href^="/all-group/"])'],
  ['/all-group', CARDS],
  ['/all-group?search=chess', CARDS],
  [`/discover?city=${LONDON}`, DATES],
  ['/categories/Fishing', CARDS, member],
  ['/all-group/g0', 'main h1'],
  ['/all-group/g1', 'main h1', member],
  ['/dashboard', `${DATES}, main h3:has(a)`, member],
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
    what: `browser at ${path.replace(/club-of-\d+/, '{id}')}${as ? ', signed in' : ''}`,
    shown,
    reads,
    writes: 0,
    bound: usualBound(shown),
  };
}

const runs: Row[][] = [];
for (const [step, size] of SIZES.entries()) {
  await addGroups(site, SIZES[step - 1] ?? 0, size, { owner: known(owner), member: known(member) });
  await countServer(site, counter, known(owner), known(member));
  await countDiscover(counter);
  const rows = counter.rows.splice(0);
  for (const page of PAGES) rows.push(await countPage(page));
  runs.push(rows);
}

const clubs: BenchClub[] = [];
const clubRuns: Row[][] = [];
for (const size of CLUB_SIZES) {
  const [host, guest] = [await site.members.createMember(), await site.members.createMember()];
  const club = await addClub(site, counter.call, size, known(host), known(guest));
  await countClub(counter, club);
  clubs.push(club);
  clubRuns.push([
    ...counter.rows.splice(0),
    await countPage([`/c/${club.id}`, DATES]),
    await countPage([`/c/${club.id}`, DATES, guest]),
    await countPage([`/dashboard/clubs/${club.id}`, PEOPLE, host]),
  ]);
}
const [toFew = 0, toMany = 0] = await timeWriting(site, counter.call, clubs);
const deliveries = [];
for (const club of clubs) deliveries.push(await deliver(site, counter.call, club));
await site.stop();

function compare([small = [], large = []]: Row[][], fewer: string, more: string): void {
  const usage = (row: Row | undefined) => `${row?.reads ?? '?'} / ${row?.writes ?? '?'}`;
  console.table(
    small.map((row, index) => ({
      what: row.what,
      shown: row.shown,
      [fewer]: usage(row),
      [more]: usage(large[index]),
      bound: row.bound,
    })),
  );
  target(
    `the same counts with ${fewer} and ${more}`,
    small.every((row, index) => row.onlyBounded ?? usage(row) === usage(large[index])),
  );
  target(
    'reads within their bounds',
    [...small, ...large].every(({ reads, bound }) => reads <= bound),
  );
}

printMachine();
console.log('Documents read / written.');
compare(runs, '1,000 groups', '10,000 groups');
compare(clubRuns, '100 members', '10,000 members');
ratioTarget('writing to 10,000 members', toMany, toFew, 1.5);
for (const [index, { reached, seconds }] of deliveries.entries()) {
  // The member who joined by hand is one more.
  target(
    `its job reaches every member: ${reached} in ${seconds} s`,
    reached - 1 === CLUB_SIZES[index],
  );
}
