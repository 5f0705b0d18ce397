import { afterEach, expect, vi } from 'vitest';
import { meter } from '../../../scripts/bench/count-server';
import { signUp } from '../support/accounts';
import { deleteAccountOf, startClub } from '../support/clubs';
import { CITY, discoverIds, discoverPages } from '../support/discover';
import { organiser, weekly } from '../support/series';
import { test } from '../support/site';
import { MIB, weighCommits } from '../support/weigh-commits';

afterEach(() => vi.restoreAllMocks());

const IN_LONDON = { cityId: CITY.london, timeZone: 'Europe/London' };

test('every date of a series counts, through places, moves, starts and call-offs', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const { edit } = organiser(site, owner);
  const repeat = { every: 'week', count: 3, keepGoing: true };
  const [first, second, third] = await weekly(site, owner, { ...IN_LONDON, maxMembers: 1, repeat });
  const open = () => discoverIds(site, `city=${CITY.london}&open=true`);
  expect(await open()).toEqual([first, second, third]);

  await site.book(ann, first);
  await site.book(bob, first, { waitlist: true });
  await site.cancel(ann, first);
  expect([await open(), await discoverIds(site)]).toEqual([
    [second, third],
    [first, second, third],
  ]);
  await site.cancel(bob, first);
  await edit(second, { startDate: '2027-03-08' });
  expect(await open()).toEqual([second, first, third]);

  // The date that the series adds by itself has its city too.
  await site.sweep('2027-03-08T10:30Z');
  const [, , fourth] = await open();
  expect(await open()).toEqual([first, third, fourth]);
  await site.call('POST', `/groups/${third}/call-off`, { as: owner, body: { reason: 'Rain' } });
  expect(await open()).toEqual([first, fourth]);

  // By now Firestore may have deleted the entry of the date that is past.
  await site.db.doc(`dateEntries/${second}`).delete();
  await edit(second, { startDate: '2027-03-10' });
  expect(await open()).toEqual([first, second, fourth]);
});

test('what is private, or has gone, is not found', async ({ site, owner, ann }) => {
  const club = await startClub(site, owner);
  const secrets = {
    meetingType: 'online',
    meetLink: 'meet.example.org/xyzzy',
    arrivalNote: 'plugh',
  };
  const id = await club.create({ ...secrets, visibility: 'members' });
  await site.create(owner, { visibility: 'link' });
  expect(await discoverIds(site)).toEqual([]);

  await organiser(site, owner).edit(id, { visibility: 'public' });
  const anns = await site.create(ann);
  expect(await discoverIds(site)).toEqual([id, anns]);
  for (const q of ['xyzzy', 'plugh', 'ann']) expect(await discoverIds(site, `q=${q}`)).toEqual([]);

  await deleteAccountOf(site, ann);
  await club.call('DELETE', '', owner);
  await site.sweep();
  for (const name of ['dateEntries', 'clubEntries'])
    expect((await site.db.collection(name).get()).size, name).toBe(0);
});

test('a club is found, and finds its dates, by the name that it has now', async ({
  site,
  owner,
}) => {
  const clubs = async (query: string) =>
    (await site.call('GET', `/discover/clubs?${query}`)).body.map(({ name }) => name);
  await startClub(site, owner, { name: 'Rooks', description: 'Chess, anywhere.' });
  await startClub(site, owner, { name: 'Chess de Paris', cityId: CITY.paris });
  const club = await startClub(site, owner, { cityId: CITY.london });
  const id = await site.create(owner);
  await organiser(site, owner).edit(id, { clubId: club.id });
  expect(await clubs('q=chess')).toEqual(['Chess de Paris', 'Chess Circle', 'Rooks']);
  expect(await clubs(`q=chess&city=${CITY.guildford}&km=50`)).toEqual(['Chess Circle', 'Rooks']);
  expect([await clubs('q=london'), await clubs('q=')]).toEqual([['Chess Circle'], []]);
  expect(await discoverIds(site, 'q=circle')).toEqual([id]);

  await club.call('PATCH', '', owner, { name: 'Knights' });
  await site.sweep();
  expect([await clubs('q=knight'), await clubs('q=circle')]).toEqual([['Knights'], []]);
  expect(await discoverIds(site, 'q=knight')).toEqual([id]);
  expect(await discoverIds(site, 'q=circle')).toEqual([]);
});

test('among many dates, a late title is on the first page, and reads stay bounded', async ({
  site,
  owner,
}) => {
  const repeat = { every: 'week', count: 52 };
  for (const cityId of Array(5).fill(CITY.london))
    await weekly(site, owner, { cityId, repeat, description: 'Bring a board game.' });
  const late = await site.create(owner, { groupName: 'Board game night', cityId: CITY.guildford });
  const measure = meter(site.db);
  const first = async (query: string) => {
    let found = [];
    const { reads } = await measure(async () => {
      found = (await site.call('GET', `/discover?limit=24&${query}`)).body;
    });
    return { ids: found.map(({ _id }) => _id), reads };
  };

  for (const q of ['board+games', 'boardgame']) {
    const { ids, reads } = await first(`q=${q}`);
    expect([ids.length, ids.includes(late), reads < 60]).toEqual([24, true, true]);
  }
  expect(await first(`city=${CITY.london}`)).toMatchObject({ reads: 51 });
  // London is 43 km away, and none of its dates is read.
  expect(await first(`city=${CITY.guildford}&km=42`)).toEqual({ ids: [late], reads: 4 });
  expect(await first('near=0,-30')).toEqual({ ids: [], reads: 0 });

  // Each of them is looked up and turns out not to match.
  expect((await first('q=bringer')).reads).toBeLessThanOrEqual(200 + 10);
  expect(await discoverPages(site, 'q=bringer')).toEqual([[], []]);
});

test('a series with the most search terms is made and moved within the size of a commit', async ({
  site,
}) => {
  const owner = await signUp();
  const scale = weighCommits();
  const letters = (from: number, length: number) =>
    Array.from({ length }, (_, at) => String.fromCodePoint(from + at)).join('');
  const ids = await weekly(site, owner, {
    ...IN_LONDON,
    groupName: letters(0x6000, 120),
    description: `${letters(0x4e00, 115)} ${'🎲'.repeat(4_800)}`,
    repeat: { every: 'week', count: 52 },
  });
  const { terms, areas } = (await site.db.doc(`dateEntries/${ids[0]}`).get()).data() ?? {};
  expect(terms.length).toBeGreaterThan(800);
  const indexBytes = 128 * (terms.length + 4 * areas.length);
  expect(scale.heaviest() + 52 * indexBytes).toBeLessThan(10 * MIB);

  const commits = vi.spyOn(site.db, 'runTransaction');
  await organiser(site, owner).edit(ids[0], { time: '11:00' }, '?scope=later');
  // A move deletes every index entry and writes it again.
  expect((52 * 2 * indexBytes) / commits.mock.calls.length).toBeLessThan(4 * MIB);
});

test('bad filters are refused by name', async ({ site }) => {
  const faults = {
    'city=1': 'city',
    'city=London': 'city',
    [`city=${CITY.london}&near=1,1`]: 'near',
    'near=91,0': 'near',
    'near=51.5': 'near',
    'km=101': 'km',
    'from=2027-02-30': 'from',
    'from=2027-03-09&to=2027-03-08': 'to',
    'timeZone=Mars': 'timeZone',
    'category=Knitting': 'category',
    'open=maybe': 'open',
    [`q=${'a'.repeat(101)}`]: 'q',
    'after=rest.': 'after',
  };
  for (const [query, field] of Object.entries(faults)) {
    const { status, body } = await site.call('GET', `/discover?${query}`);
    expect([status, Object.keys(body.fields)], query).toEqual([400, [field]]);
  }
  const odd = ['from=0000-01-01&to=9999-12-31', 'from=9999-12-31', 'to=2020-01-01', 'near=90,180'];
  for (const query of [...odd, 'q=%3F', 'q=a&after=rest.99999999999999.a'])
    expect(await discoverIds(site, query)).toEqual([]);
});
