import { expect } from 'vitest';
import { signUpMany } from '../support/accounts';
import { readCalendar } from '../support/calendars';
import { tally } from '../support/client';
import { clubNews, deleteAccountOf, startClub, tick } from '../support/clubs';
import { dump } from '../support/dump';
import { each, weekly } from '../support/series';
import { SITE_URL, test, type Site } from '../support/site';

const pathsWith = async (site: Site, text: string) =>
  Object.entries(await dump(site.db)).flatMap(([path, data]) =>
    (path + JSON.stringify(data)).includes(text) ? path : [],
  );

test('a name is enough, and gives a readable id that no other club has', async ({
  site,
  owner,
}) => {
  const ids = [];
  for (const name of ['Café Échecs & Co.', 'cafe echecs co', '围棋', `${'a'.repeat(49)} b`])
    ids.push((await startClub(site, owner, { name })).id);
  expect(ids).toEqual(['cafe-echecs-co', 'cafe-echecs-co-2', 'club', 'a'.repeat(49)]);
  expect((await site.call('GET', `/clubs/${ids[0]}`, { as: owner })).body).toMatchObject({
    name: 'Café Échecs & Co.',
    joining: 'open',
    memberCount: 1,
    role: 'owner',
    organisers: [{ userName: 'Olga Owner', role: 'owner' }],
  });

  for (const list of ['/clubs', '/myClubs']) {
    const first = await site.call('GET', `${list}?limit=3`, { as: owner });
    const next = /<\/api(.*)>/.exec(first.headers.get('Link'))[1];
    const second = await site.call('GET', next, { as: owner });
    expect([...first.body, ...second.body].map(({ _id }) => _id)).toEqual(ids.toReversed());
  }
});

test('bad input is refused by its field, and a repeated request starts one club', async ({
  site,
  owner,
}) => {
  const start = (body: object, key = '') =>
    site.call('POST', '/clubs', { as: owner, body, headers: { 'Idempotency-Key': key } });
  const bad = await start({
    name: ' ',
    id: 'my club',
    joining: 'secret',
    imageUrl: 'javascript:x',
  });
  expect(Object.keys(bad.body.fields).sort()).toEqual(['id', 'imageUrl', 'joining', 'name']);

  const twice = [
    await start({ name: 'Go', id: 'Go-Club' }, 'k'),
    await start({ name: 'Go', id: 'Go-Club' }, 'k'),
  ];
  expect(twice.map(({ body }) => body.insertedId)).toEqual(['go-club', 'go-club']);
  expect((await start({ name: 'Go', id: 'go-club' })).body).toMatchObject({
    code: 'id-taken',
    fields: { id: expect.stringContaining('taken') },
  });
  for (const id of ['nowhere', 'a%2Fb', '__x__'])
    expect((await site.call('GET', `/clubs/${id}`)).body.code).toBe('club-not-found');
});

test('people who join at once, some of them twice, are counted once each', async ({
  site,
  owner,
}) => {
  const club = await startClub(site, owner);
  const crowd = await signUpMany(12);
  const answers = await Promise.all([...crowd, ...crowd.slice(0, 2)].map((one) => club.join(one)));
  expect(tally(answers)).toEqual({ 201: 12, 200: 2 });
  expect((await club.read()).memberCount).toBe(13);
});

test("a club's groups carry its name, also after a rename of it or of their creator", async ({
  site,
  owner,
}) => {
  const club = await startClub(site, owner);
  const ids = await weekly(site, owner, { clubId: club.id });
  await club.call('PATCH', '', owner, { name: 'Knights', imageUrl: 'example.org/k.png' });
  await site.call('POST', '/users', { as: owner, body: { displayName: 'Zora New' } });
  await site.sweep();

  expect(await each(site, ids, 'userName')).toEqual(['Knights', 'Knights', 'Knights']);
  expect((await site.group(ids[0])).userPhoto).toBe('https://example.org/k.png');
  expect(await club.read()).toMatchObject({
    _id: 'chess-circle',
    organisers: [{ userName: 'Zora New' }],
  });
  expect([
    (await club.roster('?search=zora')).length,
    (await club.roster('?search=olga')).length,
  ]).toEqual([1, 0]);
});

test("the members' feed follows their membership, and moves with a reset", async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  await club.add(ann);
  await club.create({ groupName: 'Open' });
  await club.create({ groupName: 'Closed', visibility: 'members', startDate: '2027-03-10' });
  const feed = (await club.call('GET', '/calendar', ann)).body.url.replace(`${SITE_URL}/api`, '');
  const titles = async () =>
    readCalendar((await site.call('GET', feed)).text).map(({ summary }) => summary);

  expect(await titles()).toEqual(['Open', 'Closed']);
  expect((await site.call('GET', feed.replace(`/clubs/${club.id}`, ''))).status).toBe(404);
  await club.remove(ann, ann);
  expect(await titles()).toEqual(['Open']);
  await site.call('POST', '/me/calendar/reset', { as: ann });
  expect((await site.call('GET', feed)).status).toBe(404);

  site.setClock('2027-03-09T18:00Z');
  const names = async (query: string) =>
    (await club.call('GET', `/groups${query}`, owner)).body.map(({ groupName }) => groupName);
  expect([await names(''), await names('?when=past')]).toEqual([['Closed'], ['Open']]);
});

test("an organiser who books a colleague's date has it once in their feed", async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  await club.add(ann, 'organiser');
  const id = await club.create();
  const feed = (await site.call('GET', '/me/calendar', { as: ann })).body.url.replace(
    `${SITE_URL}/api`,
    '',
  );
  const statuses = async () =>
    readCalendar((await site.call('GET', feed)).text).map(({ status }) => status);
  await site.book(ann, id);
  expect(await statuses()).toEqual(['CONFIRMED']);
  await site.cancel(ann, id);
  expect(await statuses()).toEqual(['CONFIRMED']);
});

test('deleting a club deletes its groups, tells people, and leaves only its id taken', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  await club.add(ann, 'organiser');
  await club.add(bob);
  await club.write('Hello');
  await club.link();
  const ids = await weekly(site, owner, {
    clubId: club.id,
    repeat: { every: 'week', count: 2, keepGoing: true },
  });
  await site.book(cai, ids[1]);
  await site.sweep();

  await club.call('DELETE', '', owner);
  expect(
    (await site.call('PATCH', `/groups/${ids[0]}`, { as: ann, body: { groupName: 'X' } })).status,
  ).toBe(403);
  expect((await club.join(cai)).body.code).toBe('club-not-found');
  await site.sweep('2027-03-03T00:00Z');

  for (const one of [ann, bob]) expect(site.subjects(one).at(-1)).toBe('Chess Circle has closed');
  expect(site.subjects(cai).at(-1)).toBe('Deleted: Sunday Park Sketchers');
  expect(
    Object.keys(await dump(site.db)).filter((path) => !/^(users|tokens|meta)\//.test(path)),
  ).toEqual(['usedClubIds/chess-circle']);
  expect((await startClub(site, cai)).id).toBe('chess-circle-2');
});

test.for(['applicant', 'banned', 'member', 'door', 'organiser'])(
  'when the account of a club’s %s is deleted, the club stays whole and keeps nothing of them',
  async (role, { site, owner, ann }) => {
    const club = await startClub(site, owner, { joining: 'approval' });
    await club.add(ann, 'organiser');
    const made = await weekly(site, ann, { clubId: club.id });
    const attended = await club.create({ startDate: '2027-03-02' });
    await site.book(ann, attended);
    await tick(site, attended, ann);
    await site.sweep('2027-03-03T00:00Z');
    if (role !== 'applicant') await club.setRole(ann, role);
    else await club.remove(ann).then(() => club.join(ann));

    expect((await site.call('GET', '/me/export', { as: ann })).body).toMatchObject({
      memberships: [{ clubId: club.id, role }],
      attendance: [{ clubId: club.id, dates: { [attended]: { attended: true } } }],
      createdForClubs: made,
      groups: [],
    });
    await deleteAccountOf(site, ann);
    await site.sweep('2027-03-06T00:00Z');

    expect(await club.read()).toMatchObject({ memberCount: 1, organisers: [{ role: 'owner' }] });
    expect(await each(site, made, 'clubId')).toEqual([club.id, club.id, club.id]);
    for (const trace of [ann.uid, ann.name]) expect(await pathsWith(site, trace)).toEqual([]);
  },
);

test('an owner who deletes their account hands over to the longest-serving organiser', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  await club.add(ann);
  await club.add(cai, 'door');
  await club.add(bob, 'organiser');
  await club.setRole(ann, 'organiser');
  const id = await club.create();
  await site.book(cai, id);
  await deleteAccountOf(site, owner);

  expect(await club.read(bob)).toMatchObject({
    role: 'owner',
    memberCount: 3,
    organisers: [{ userName: 'Bob Member', role: 'owner' }, { userName: 'Ann Member' }],
  });
  expect(site.subjects(bob)).toContain('You now own Chess Circle');
  expect(await site.group(id)).toMatchObject({ bookedCount: 1, userName: 'Chess Circle' });
  expect(await pathsWith(site, owner.uid)).toEqual([`jobs/erase-again_${owner.uid}`]);
});

test('with no organiser to take it, the club goes with its owner', async ({ site, owner, ann }) => {
  const club = await startClub(site, owner);
  await club.add(ann, 'door');
  const id = await club.create();
  await site.book(ann, id);
  await deleteAccountOf(site, owner);

  expect([(await club.read()).code, (await site.group(id)).code]).toEqual([
    'club-not-found',
    'group-not-found',
  ]);
  expect(await clubNews(site, ann)).toContainEqual({ kind: 'deleted' });
  expect(site.subjects(ann)).toContain('Deleted: Sunday Park Sketchers');
  expect(await pathsWith(site, owner.uid)).toEqual([`jobs/erase-again_${owner.uid}`]);
});
