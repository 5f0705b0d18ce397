import { expect } from 'vitest';
import { sweepOnce } from '../../src/app/sweep';
import type { Account } from '../support/accounts';
import { clubNews, deleteAccountOf, startClub } from '../support/clubs';
import { organiser, weekly } from '../support/series';
import { test, type Site } from '../support/site';

const event = (name: string, start: string, ...lines: string[]) => [
  'BEGIN:VEVENT',
  `UID:${name}`,
  `SUMMARY:${name}`,
  `DTSTART;TZID=Europe/Berlin:${start}00`,
  'LOCATION:The café',
  ...lines,
  'END:VEVENT',
];
const file = (...events: string[][]) =>
  ['BEGIN:VCALENDAR', ...events.flat(), 'END:VCALENDAR', ''].join('\r\n');

const FILE = file(
  event('Chess', '20270309T1900', 'RRULE:FREQ=WEEKLY;COUNT=4', 'EXDATE:20270316T180000Z'),
  event('Party', '20270312T2000'),
  event('Picnic', '20270313T1200', 'STATUS:CANCELLED'),
);

const preview = (site: Site, as: Account, raw: BodyInit, query = '') =>
  site.call('POST', `/imports/calendar${query}`, {
    as,
    raw,
    headers: { 'Content-Type': 'text/calendar' },
  });

async function moveIn(site: Site, owner: Account, fields = {}) {
  const club = await startClub(site, owner, fields);
  const rows = async (text: string) =>
    (await preview(site, owner, text, `?clubId=${club.id}`)).body;
  return {
    ...club,
    rows,
    async bring(text: string, { as = owner, headers = {}, given = {} } = {}) {
      const usual = { category: 'Reading', maxMembers: 12 };
      const dates = (await rows(text)).map((row: object) => ({ ...usual, ...row, ...given }));
      return site.call('POST', `/clubs/${club.id}/imports`, { as, headers, body: { dates } });
    },
    progress: async () => (await club.call('GET', '/imports/latest', owner)).body,
    dates: async () => (await club.call('GET', '/groups', owner)).body,
  };
}

test('a file becomes dates and a series that can be booked, edited and carried on', async ({
  site,
  owner,
  ann,
}) => {
  const club = await moveIn(site, owner);
  expect(await club.bring(FILE)).toMatchObject({ status: 202, body: { total: 4 } });
  await site.sweep();
  const dates = await club.dates();
  const [{ _id: id, seriesId }] = dates;
  expect(dates).toMatchObject([
    { groupName: 'Chess', startsAt: '2027-03-09T18:00:00.000Z', seriesId: expect.any(String) },
    { groupName: 'Party', startsAt: '2027-03-12T19:00:00.000Z', seriesId: null },
    { groupName: 'Chess', startsAt: '2027-03-23T18:00:00.000Z', seriesId },
    { groupName: 'Chess', startsAt: '2027-03-30T17:00:00.000Z', seriesId },
  ]);

  expect((await site.book(ann, id)).status).toBe(201);
  await organiser(site, owner).edit(id, { time: '20:00' }, '?scope=later');
  await organiser(site, owner).add(id, { count: 1 });
  await site.sweep();
  expect((await club.dates()).map((one) => `${one.startDate} ${one.time} ${one.location}`)).toEqual(
    ['03-09', '03-12', '03-23', '03-30', '04-06'].map((day) => `2027-${day} 20:00 The café`),
  );
});

test('importing again makes no twins, after a lost reply, a move, a rename or a call-off', async ({
  site,
  owner,
}) => {
  const club = await moveIn(site, owner);
  const typed = { groupName: 'party', startDate: '2027-03-12', time: '19:00' };
  await club.create(typed);
  const headers = { 'Idempotency-Key': 'one-and-the-same' };
  await club.bring(FILE, { headers });
  await club.bring(FILE, { headers });
  await site.sweep();
  expect(await club.progress()).toMatchObject({ running: false, total: 4, added: 3, existing: 1 });

  const [first, , second, third] = await club.dates();
  await organiser(site, owner).edit(first._id, { groupName: 'Blitz', startDate: '2027-03-10' });
  await site.call('POST', `/groups/${second._id}/call-off`, { as: owner, body: { reason: 'Ill' } });
  const longer = FILE.replace('COUNT=4', 'COUNT=5');
  expect((await club.rows(longer)).map(({ groupId }) => groupId)).toEqual([
    first._id,
    expect.any(String),
    undefined,
    second._id,
    third._id,
    undefined,
  ]);
  expect((await club.rows(longer))[0].notes).toEqual([expect.stringContaining('Wed, Mar 10')]);
  await Promise.all([club.bring(longer), club.bring(longer)]);
  await site.sweep();
  expect((await site.db.collection('groups').count().get()).data().count).toBe(5);
  expect((await club.dates()).at(-1)).toMatchObject({
    startDate: '2027-04-06',
    seriesId: first.seriesId,
  });
});

test('dates that were added here or changed there are pointed out, and a series is carried on', async ({
  site,
  owner,
}) => {
  const club = await moveIn(site, owner);
  // Made by hand, with a first date that the file has too.
  const typed = { clubId: club.id, groupName: 'Chess', time: '19:00', timeZone: 'Europe/Berlin' };
  const ids = await weekly(site, owner, typed);
  await organiser(site, owner).edit(
    ids[1],
    { groupName: 'Blitz', startDate: '2027-03-17' },
    '?scope=later',
  );
  const party = await club.create({ groupName: 'Party', startDate: '2027-03-12', time: '18:00' });
  const rows = await club.rows(FILE);
  expect(rows.map(({ groupId, similarId }) => [groupId, similarId])).toEqual([
    [ids[0], undefined],
    [undefined, party],
    [undefined, undefined],
    [undefined, ids[2]],
    [undefined, undefined],
  ]);
  expect(rows[1].notes).toEqual([expect.stringContaining('Fri, Mar 12, 2027 at 7:00 PM (Berlin')]);

  const last = { ...rows[4], category: 'Reading', maxMembers: 5 };
  // A series has one audience, so a date for members does not join this one.
  const forMembers = { ...last, key: 'other', startDate: '2027-04-06', visibility: 'members' };
  await club.call('POST', '/imports', owner, { dates: [last, forMembers] });
  await site.sweep();
  const { seriesId } = await site.group(ids[0]);
  expect(
    (await club.dates()).slice(-2).map((one) => [one.visibility, one.seriesId === seriesId]),
  ).toEqual([
    ['public', true],
    ['members', false],
  ]);
});

test('our own feed imports back unchanged', async ({ site, owner, ann }) => {
  const old = await moveIn(site, owner);
  const ids = await weekly(site, owner, {
    clubId: old.id,
    timeZone: 'America/New_York',
    price: '£3; cash',
  });
  await organiser(site, owner).edit(ids[1], { startDate: '2027-03-18' });
  await old.create({
    groupName: 'Cancelled: a play, 🎭',
    description: '**Bold** <b>moves</b>\n\n- a\\b\n- https://zoom.us/j/1',
    location: 'Online',
    timeZone: 'Asia/Kolkata',
    durationMinutes: 45,
    maxGuests: 2,
    minMembers: 3,
    admission: 'approval',
    visibility: 'members',
    questions: [{ id: 'diet', label: 'Diet?', kind: 'choice', options: ['Any', 'Vegan'] }],
  });
  const feed = (await old.call('GET', '/calendar.ics', owner)).text;
  expect((await old.rows(feed)).map(({ groupId }) => groupId)).toEqual(
    (await old.dates()).map(({ _id }) => _id),
  );

  const moved = await moveIn(site, ann, { name: 'New Home' });
  await moved.bring(feed);
  await site.sweep();
  const details = (groups) =>
    groups.map(({ _id, seriesId, clubId, userName, createdAt, ...rest }) => ({
      ...rest,
      inSeries: seriesId !== null,
    }));
  expect(details(await moved.dates())).toEqual(details(await old.dates()));
});

test('200 dates go on where they stopped, and members hear once', async ({ site, owner, ann }) => {
  const club = await moveIn(site, owner);
  await club.join(ann);
  const rule = (name: string, at: number) =>
    event(name, `2027031${at}T1900`, 'RRULE:FREQ=WEEKLY;COUNT=50');
  await club.bring(file(...['Chess', 'Go', 'Poker', 'Bridge'].map(rule)));

  // The database goes away after some commits.
  let commits = 0;
  const db = new Proxy(site.db, {
    get: (real, name) =>
      name === 'runTransaction' && ++commits > 5
        ? () => Promise.reject(new Error('The database is down.'))
        : (Reflect.get(real, name).bind?.(real) ?? Reflect.get(real, name)),
  });
  await sweepOnce({ ...site, db }).catch(() => undefined);
  const stopped = await club.progress();
  expect(stopped).toMatchObject({ running: true, total: 200 });
  expect(stopped.added).toBeGreaterThan(0);

  await site.sweep('2027-03-01T13:00Z');
  await site.sweep('2027-03-01T14:00Z');
  expect(await club.progress()).toEqual({
    running: false,
    total: 200,
    added: 200,
    existing: 0,
    failed: [],
  });
  expect((await site.db.collection('groups').count().get()).data().count).toBe(200);
  expect(site.subjects(ann)).toEqual(['200 new dates from Chess Circle']);
  expect(await clubNews(site, ann)).toHaveLength(1);
});

test('a date that has started meanwhile is named, and the others are added', async ({
  site,
  owner,
}) => {
  const club = await moveIn(site, owner);
  await club.bring(FILE);
  await site.sweep('2027-03-10T00:00Z');
  expect(await club.progress()).toMatchObject({
    added: 3,
    failed: [{ groupName: 'Chess', startDate: '2027-03-09', problem: expect.any(String) }],
  });
});

test('an import stops with its organiser’s role, and leaves nothing of a deleted club', async ({
  site,
  owner,
  ann,
}) => {
  const club = await moveIn(site, owner);
  await club.add(ann, 'organiser');
  await club.bring(FILE, { as: ann });
  await club.setRole(ann, 'member');
  await site.sweep();
  expect(await club.progress()).toMatchObject({ running: false, added: 0, failed: { length: 4 } });

  await club.bring(FILE);
  await deleteAccountOf(site, owner);
  await site.sweep('2027-03-01T14:00Z');
  for (const left of ['groups', 'series', `clubs/${club.id}/private`])
    expect(await site.db.collection(left).listDocuments(), left).toEqual([]);
});

test('a file is UTF-8, with or without a mark, and any other is told how to be saved', async ({
  site,
  owner,
}) => {
  const answer = async (bytes: Buffer) => (await preview(site, owner, new Uint8Array(bytes))).body;
  const clean = await answer(Buffer.from(FILE));
  expect(clean[0].location).toBe('The café');
  const foldedInLetter = Buffer.from(FILE).toString('latin1').replaceAll('Ã', 'Ã\r\n ');
  for (const same of [Buffer.from(`\uFEFF${FILE}`), Buffer.from(foldedInLetter, 'latin1')])
    expect(await answer(same)).toEqual(clean);
  for (const other of [
    Buffer.from(FILE, 'latin1'),
    Buffer.from(`\uFEFF${FILE}`, 'utf16le'),
    Buffer.from(FILE.replaceAll('é', 'e'), 'utf16le'),
  ])
    expect((await answer(other)).error).toContain('Save As with the encoding UTF-8');
});

test('what is missing, too large or not mine is refused, and nothing is stored', async ({
  site,
  owner,
  ann,
}) => {
  const club = await moveIn(site, owner);
  const lacking = await club.bring(FILE, { given: { location: '' } });
  expect([lacking.status, lacking.body.error]).toEqual([400, expect.stringContaining('Location')]);
  expect((await preview(site, owner, 'x'.repeat(5 * 1024 * 1024 + 1))).status).toBe(413);
  expect((await preview(site, ann, FILE, `?clubId=${club.id}`)).status).toBe(403);
  expect((await preview(site, ann, FILE, '?timeZone=Mars')).status).toBe(400);
  expect(await club.progress()).toMatchObject({ running: false, total: 0 });
});
