import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { FieldValue } from 'firebase-admin/firestore';
import { expect, onTestFinished, vi } from 'vitest';
import { runJob } from '../../src/app/jobs';
import { createApp } from '../../src/app/routes';
import { FORMAT_VERSION } from '../../src/domain/storage/stored-format';
import { checkFormat } from '../../src/features/migration/check-format';
import { signUp } from '../support/accounts';
import { readCalendar } from '../support/calendars';
import { client } from '../support/client';
import { startClub } from '../support/clubs';
import { CITY, discoverIds } from '../support/discover';
import { brokenInvariants } from '../support/invariants';
import { startOperator } from '../support/operator';
import { weekly } from '../support/series';
import { test, type Site } from '../support/site';
import { weighCommits } from '../support/weigh-commits';

// The fixture is a whole database as format 1 stored it, jobs in mid-flight included. Never edit
// it: a later format adds a fixture of its own, and a migration if this test needs one.
const FORMAT_1: Record<string, Record<string, unknown>> = JSON.parse(
  readFileSync(new URL('../fixtures/format-1.json', import.meta.url), 'utf8'),
  (_, value) =>
    typeof value === 'string' && /^@\d{4}-/.test(value) ? new Date(value.slice(1)) : value,
);

/** Returns the fixture's people, whose accounts go with the test. */
async function loadFormat1(site: Site) {
  const writes = site.db.batch();
  for (const [path, data] of Object.entries(FORMAT_1)) writes.set(site.db.doc(path), data);
  await writes.commit();
  const people = await Promise.all(
    ['owner', 'ann', 'bob', 'cai'].map((name) => signUp(name, { uid: `format-1-${name}` })),
  );
  onTestFinished(async () => void (await site.auth.deleteUsers(people.map(({ uid }) => uid))));
  return people;
}

test('a series of format 1 that moves into a club is on its public page', async ({ site }) => {
  const [owner] = await loadFormat1(site);
  const [{ _id: id }] = (await site.call('GET', '/groups?search=echecs')).body;
  const club = await startClub(site, owner);
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { clubId: club.id } });
  expect((await club.call('GET', '/groups')).body).toMatchObject([{ _id: id, bookedCount: 3 }, {}]);
});

test('in format 1, bookings stay hidden until their member chooses, and descriptions plain', async ({
  site,
}) => {
  const [owner, ann, bob] = await loadFormat1(site);
  const [{ _id: id, seriesId }] = (await site.call('GET', '/groups?search=echecs')).body;
  const going = async () => (await site.call('GET', `/groups/${id}/going`, { as: ann })).body;
  const change = (as: typeof ann, body: object) =>
    site.call('PATCH', `/bookings/${id}_${as.uid}`, { as, body });
  // Neither a change of the party nor a place from the line is such a choice.
  await change(ann, { guests: 0 });
  expect([await site.statusOf(bob, id), await going()]).toEqual(['booked', []]);
  await change(bob, { shown: true });
  expect(await going()).toMatchObject([{ userName: 'Bob (sample)' }]);

  const more = { as: owner, body: { count: 1 } };
  const { insertedIds } = (await site.call('POST', `/series/${seriesId}/meetings`, more)).body;
  for (const one of [id, insertedIds[0]])
    expect((await site.group(one)).descriptionFormat).toBe('plain');
});

test('a report of format 1 gets a case, once, and its waiting mail says what it is', async ({
  site,
}) => {
  await loadFormat1(site);
  const operator = await startOperator(site);
  site.setClock('2027-03-02T19:00Z');
  await checkFormat(site.db, site.now());
  // The second pass of the migration runs too.
  for (const time of ['2027-03-02T19:01Z', '2027-03-02T21:00Z']) await site.sweep(time);
  expect(await operator.cases()).toMatchObject([
    {
      kind: 'group',
      content: null,
      reportCount: 1,
      reports: [
        { name: 'a visitor', reason: 'A sample report.', evidence: 'Sunday Park Sketchers' },
      ],
    },
  ]);
  expect(site.subjects({ email: 'operator@example.org' })).toContain(
    'Pastime: Report of the group "Sunday Park Sketchers"',
  );
});

test('a club and its groups of format 3 get the marks that they are listed by', async ({
  site,
  owner,
}) => {
  const club = await startClub(site, owner);
  const id = await club.create();
  const [hidden, listed] = [FieldValue.delete(), FieldValue.delete()];
  await site.db.doc(`clubs/${club.id}`).update({ hidden, listed, hiddenWith: hidden });
  await site.db.doc(`groups/${id}`).update({ hidden, hiddenWith: hidden });
  await site.db.doc('meta/format').set({ version: 3 });
  await checkFormat(site.db, site.now());
  await site.sweep();
  expect([
    (await site.call('GET', '/clubs')).body,
    (await club.call('GET', '/groups')).body,
  ]).toMatchObject([[{ _id: club.id }], [{ _id: id }]]);
});

test('a database of format 1 opens whole, and its unfinished work goes on', async ({ site }) => {
  const [owner, ann, bob, cai] = await loadFormat1(site);
  site.setClock('2027-03-02T19:00Z');
  await checkFormat(site.db);
  const get = async (path: string, as = ann) => (await site.call('GET', path, { as })).body;

  const [{ _id: id, seriesId }] = await get('/groups?search=echecs');
  expect(await get(`/groups/${id}`)).toMatchObject({
    groupName: 'Échecs du jeudi',
    category: 'Board Games',
    description: 'A sample group.',
    startsAt: '2027-03-04T18:00:00.000Z',
    timeZone: 'Europe/Paris',
    maxMembers: 3,
    maxGuests: 1,
    minMembers: 2,
    reconfirmHoursBefore: 48,
    bookedCount: 3,
    waitlistCount: 1,
    userName: 'Owner (sample)',
    meetLink: 'https://meet.example.org/chess',
    arrivalNote: 'Code 4711',
  });
  expect(await get(`/groups/${id}/attendees`, owner)).toMatchObject([
    { userName: 'Ann (sample)', guests: 1, reachable: true },
    { userName: 'A friend', held: true },
    { userName: 'Bob (sample)', status: 'waitlisted', reachable: false },
  ]);
  expect((await site.book(cai, id)).body.code).toBe('removed');
  expect((await get('/me/export', owner)).groups).toMatchObject([
    {},
    { announcements: [{ text: 'Bring a clock.' }] },
  ]);

  const { calendar, unsubscribe } = FORMAT_1[`users/${ann.uid}/settings/tokens`];
  const answer = Object.keys(FORMAT_1).find((path) => FORMAT_1[path].purpose === 'answer');
  expect(
    readCalendar((await site.call('GET', `/calendars/${calendar}/feed.ics`)).text),
  ).toMatchObject([{ summary: 'Échecs du jeudi' }]);
  expect(await get(`/${answer?.replace('tokens', 'still-coming')}`)).toEqual({
    group: expect.objectContaining({ groupName: 'Échecs du jeudi' }),
    groupId: id,
    status: 'booked',
    confirmed: false,
  });

  await site.sweep();
  await site.sweep('2027-03-02T20:01Z');
  expect([await site.jobs(), site.smtp.mailsTo({ email: 'operator@example.org' }).length]).toEqual([
    [],
    2,
  ]);
  expect(await site.news(ann)).toEqual(['booked', 'announcement', 'question', 'booked', 'deleted']);
  expect((await site.call('POST', `/unsubscribe/${unsubscribe}`)).status).toBe(200);

  await site.sweep('2027-03-03T19:00Z');
  expect([
    await site.statusOf(ann, id),
    await site.statusOf(bob, id),
    (await site.group(id)).confirmed,
  ]).toEqual(['released', 'booked', true]);
  expect(await brokenInvariants(site.db, id, site.now())).toEqual([]);
  const { insertedIds } = (
    await site.call('POST', `/series/${seriesId}/meetings`, { as: owner, body: { count: 1 } })
  ).body;
  expect(await get(`/groups/${insertedIds[0]}`, owner)).toMatchObject({
    startDate: '2027-03-18',
    arrivalNote: 'Code 4711',
  });
});

test('the migration dates every booking, resumes after a failure, and lets people book meanwhile', async ({
  site,
  ann,
}) => {
  const writes = site.db.batch();
  for (const [path, data] of Object.entries(FORMAT_1))
    if (!path.startsWith('jobs/')) writes.set(site.db.doc(path), data);
  await writes.commit();
  site.setClock('2027-03-02T19:00Z');
  await Promise.all([checkFormat(site.db), checkFormat(site.db)]);
  const format = async () => (await site.db.doc('meta/format').get()).data();

  const failing = { ...site, sendCommand: () => Promise.reject(new Error('Firestore is down.')) };
  await runJob(failing, 'migrate_4');
  expect([await format(), await site.jobs()]).toMatchObject([
    { version: 4, migrating: true },
    [{ state: 'waiting', lastError: 'Firestore is down.' }],
  ]);
  const [{ _id: id }] = (await site.call('GET', '/groups?search=echecs')).body;
  expect((await site.book(ann, id, { waitlist: true })).status).toBe(201);

  await site.sweep('2027-03-02T19:05Z');
  expect(await format()).toEqual({ version: 4, migrating: false });
  const bookings = Object.keys(FORMAT_1).filter((path) =>
    path.startsWith(`groups/${id}/bookings/`),
  );
  expect(bookings).toHaveLength(4);
  for (const path of bookings) {
    const stored = Object.entries((await site.db.doc(path).get()).data() ?? {});
    expect(
      Object.fromEntries(stored.map(([key, value]) => [key, value?.toDate?.() ?? value])),
    ).toEqual({
      ...FORMAT_1[path],
      endsAt: new Date('2027-03-04T20:00Z'),
      dismissed: false,
    });
  }
});

test('groups of format 1 are found by their words and dates, and nearby once they have a city', async ({
  site,
}) => {
  const [owner] = await loadFormat1(site);
  site.setClock('2027-03-02T19:00Z');
  await checkFormat(site.db);
  await site.sweep();
  const ids = await discoverIds(site, 'q=board+games+echecs');
  expect(ids).toHaveLength(2);
  expect(await discoverIds(site, 'from=2027-03-11&to=2027-03-11')).toEqual([ids[1]]);

  // Its series was stored before there were cities.
  const body = { meetingType: 'location', location: 'Le Café', cityId: CITY.paris };
  await site.call('PATCH', `/groups/${ids[0]}?scope=later`, { as: owner, body });
  expect(await discoverIds(site, `city=${CITY.paris}`)).toEqual(ids);
});

test('making entries for Discover goes on where it failed, and keeps an edit made meanwhile', async ({
  site,
  owner,
}) => {
  const ids = await weekly(site, owner, { repeat: { every: 'week', count: 30 } });
  await startClub(site, owner);
  for (const name of ['dateEntries', 'clubEntries'])
    await site.db.recursiveDelete(site.db.collection(name));
  await site.db.doc('meta/format').set({ version: 2 });
  await checkFormat(site.db);

  const scale = weighCommits();
  onTestFinished(() => void vi.restoreAllMocks());
  scale.onWrite = (path) => path === `dateEntries/${ids[27]}` && expect.unreachable('It dies.');
  await runJob(site, 'migrate_4');
  expect(await discoverIds(site)).toEqual(ids.slice(0, 25));
  await site.call('PATCH', `/groups/${ids[29]}`, { as: owner, body: { startDate: '2027-03-08' } });

  const written: string[] = [];
  scale.onWrite = (path) => path.startsWith('dateEntries/') && written.push(path.split('/')[1]);
  await site.sweep('2027-03-01T12:05Z');
  expect(written).toEqual(ids.slice(25, 29));
  expect(await discoverIds(site)).toEqual([ids[29], ...ids.slice(0, 29)]);
  expect((await site.call('GET', '/discover/clubs?q=chess')).body).toHaveLength(1);
});

test("a new database is marked with this format, and a later release's is left alone", async ({
  site,
}) => {
  const format = site.db.doc('meta/format');
  expect((await format.get()).data()).toEqual({ version: FORMAT_VERSION, migrating: false });

  await format.set({ version: FORMAT_VERSION + 1 });
  await expect(checkFormat(site.db)).rejects.toThrow('Deploy a later one');
  const fresh = createApp(site).listen(0, '127.0.0.1');
  await once(fresh, 'listening');
  const call = client(`http://127.0.0.1:${(fresh.address() as AddressInfo).port}`);
  expect(await call('GET', '/groups')).toMatchObject({ status: 500, body: { code: 'internal' } });

  // A failed check is not remembered.
  await format.set({ version: FORMAT_VERSION });
  expect((await call('GET', '/groups')).status).toBe(200);
  fresh.close();
});
