import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { signUp } from '../support/accounts';
import { clubNews, mailTexts, startClub, tick } from '../support/clubs';
import { brokenInvariants } from '../support/invariants';
import { weekly } from '../support/series';
import { test } from '../support/site';

test('by approval, an applicant waits, and hears either answer', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner, { joining: 'approval' });
  for (const one of [ann, bob]) expect((await club.join(one)).body.role).toBe('applicant');
  await site.sweep();
  expect((await club.read()).memberCount).toBe(1);
  expect(await club.roster('?status=applicants')).toHaveLength(2);
  expect(await clubNews(site, owner)).toMatchObject([{ kind: 'activity', applied: 2 }]);

  expect([
    (await club.setRole(ann, 'member')).body,
    (await club.setRole(ann, 'member')).body,
  ]).toEqual([{ modifiedCount: 1 }, { modifiedCount: 0 }]);
  await club.remove(bob);
  await site.sweep();
  expect((await club.read()).memberCount).toBe(2);
  expect([site.subjects(ann), site.subjects(bob)]).toEqual([
    ['You are now a member of Chess Circle'],
    ['Your request to join Chess Circle was declined'],
  ]);
  expect((await club.setRole(bob, 'member')).body.code).toBe('not-a-member');
});

test("the members' link skips approval until it is reset", async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner, { joining: 'approval' });
  const link = await club.link();
  expect(await club.link()).toBe(link);
  await club.join(bob);
  for (const one of [ann, bob]) expect((await club.join(one, link)).body.role).toBe('member');

  const fresh = await club.link('member', true);
  expect((await club.join(cai, link)).body.error).toBe('This link is not valid, or no longer.');
  expect(await club.roleOf(cai)).toBe(null);
  await club.setRole(cai, 'banned');
  expect((await club.join(cai, fresh)).body.code).toBe('banned');
});

test('a link to a role works once, for a week, and never lowers one', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  const [organiser, door, late] = [
    await club.link('organiser'),
    await club.link('door'),
    await club.link('door'),
  ];
  const both = await Promise.all([ann, bob].map((one) => club.join(one, organiser)));
  expect(both.map(({ status }) => status).sort()).toEqual([201, 404]);
  const [winner, loser] = both[0].status === 201 ? [ann, bob] : [bob, ann];

  expect((await club.join(winner, organiser)).body.role, 'sent again').toBe('organiser');
  expect((await club.join(winner, door)).body.role).toBe('organiser');
  expect((await club.join(loser, door)).body.role).toBe('door');
  await club.setRole(winner, 'member');
  await club.join(winner, organiser);
  expect(await club.roleOf(winner)).toBe('member');
  site.setClock('2027-03-08T11:00Z');
  const voided = await club.link('organiser');
  site.setClock('2027-03-08T12:01Z');
  expect((await club.join(cai, late)).status).toBe(404);
  expect((await club.call('DELETE', '/invitation-links', owner)).body).toEqual({ deletedCount: 1 });
  expect((await club.join(cai, voided)).status).toBe(404);
});

test('the owner cannot vanish, but can hand over', async ({ site, owner, ann, bob }) => {
  const club = await startClub(site, owner);
  await club.add(ann, 'organiser');
  const link = await club.link('organiser');
  for (const answer of [
    await club.remove(owner),
    await club.setRole(owner, 'member'),
    await club.setRole(owner, 'banned'),
  ]) {
    expect(answer.body.code).toBe('last-owner');
  }
  expect([
    (await club.remove(owner, ann)).status,
    (await club.setRole(ann, 'owner', ann)).status,
  ]).toEqual([403, 403]);
  expect((await club.setRole(bob, 'owner')).body.code).toBe('not-a-member');

  expect([
    (await club.setRole(ann, 'owner')).body,
    (await club.setRole(ann, 'owner')).body,
  ]).toEqual([{ modifiedCount: 1 }, { modifiedCount: 0 }]);
  expect([await club.roleOf(owner), await club.roleOf(ann)]).toEqual(['organiser', 'owner']);
  expect((await club.join(bob, link)).status, "the former owner's link").toBe(404);
  await club.remove(owner);
  expect(await club.read()).toMatchObject({
    memberCount: 1,
    organisers: [{ userName: 'Ann Member', role: 'owner' }],
  });
});

test('handing over to two at once, one of whom leaves, ends with one owner', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner);
  await club.add(ann);
  await club.add(bob);
  await Promise.all([
    club.setRole(ann, 'owner'),
    club.setRole(bob, 'owner'),
    club.remove(ann, ann),
  ]);
  const roster = await club.roster();
  expect(roster.filter(({ role }) => role === 'owner')).toHaveLength(1);
  expect((await club.read()).memberCount).toBe(roster.length);
});

test("a ban ends coming bookings in all of the club's groups, with one mail for a series", async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner);
  await club.add(ann);
  const past = await club.create({ startDate: '2027-03-02' });
  const ids = await weekly(site, owner, { clubId: club.id, maxMembers: 1 });
  const elsewhere = await site.create(owner);
  const single = await club.create({ groupName: 'Blitz' });
  for (const id of [past, ...ids, elsewhere, single]) await site.book(ann, id);
  await site.book(bob, ids[0], { waitlist: true });
  await site.sweep('2027-03-03T00:00Z');
  site.smtp.received.length = 0;

  await club.setRole(ann, 'banned');
  await site.sweep();
  const statuses = () => Promise.all([past, ...ids, elsewhere].map((id) => site.statusOf(ann, id)));
  expect(await statuses()).toEqual(['booked', 'cancelled', 'cancelled', 'cancelled', 'booked']);
  expect(await site.statusOf(bob, ids[0])).toBe('booked');
  expect(await brokenInvariants(site.db, ids[0], site.now())).toEqual([]);
  expect(site.subjects(ann).sort()).toEqual([
    'You are banned from Chess Circle',
    'You were removed from Blitz',
    'You were removed from Sunday Park Sketchers',
  ]);
  expect((await club.remove(ann, ann)).body.code).toBe('banned');
  expect((await clubNews(site, owner)).filter(({ removed }) => removed === 1)).toHaveLength(4);

  // Neither a finished date that moves ahead nor a group that moves in brings them back.
  await site.call('PATCH', `/groups/${past}`, { as: owner, body: { startDate: '2027-04-01' } });
  await site.call('PATCH', `/groups/${elsewhere}`, { as: owner, body: { clubId: club.id } });
  await site.sweep();
  expect(new Set(await statuses())).toEqual(new Set(['cancelled']));

  expect((await site.book(ann, ids[1])).body.code).toBe('banned');
  await club.remove(ann);
  for (const id of [ids[1], elsewhere]) expect((await site.book(ann, id)).status).toBe(201);
});

test('a stranger who is banned gets no mail, and nor does a change that was undone', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner);
  await club.setRole(ann, 'banned');
  await club.add(bob, 'organiser');
  await club.setRole(bob, 'door');
  await site.sweep();
  expect([mailTexts(site, ann), site.subjects(bob)]).toEqual([
    [],
    ['You now help at the door for Chess Circle'],
  ]);
  expect((await club.setRole({ ...ann, uid: 'nobody' }, 'banned')).status).toBe(404);
});

test('the roster counts attended and missed dates only where the door list was used', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner);
  await club.add(ann);
  await club.add(bob);
  const ids = await weekly(site, owner, {
    clubId: club.id,
    timeZone: 'UTC',
    repeat: { every: 'week', count: 4 },
  });
  for (const id of ids) for (const one of [ann, bob]) await site.book(one, id);
  await site.call('POST', `/groups/${ids[0]}/holds`, { as: owner, body: { name: 'Walk-in' } });
  await tick(site, ids[0], ann);
  await tick(site, ids[2], ann);
  await site.call('POST', `/groups/${ids[2]}/call-off`, { as: owner, body: { reason: 'Rain' } });
  await site.sweep('2027-03-30T13:00Z');
  // From a phone that had no signal at the door.
  await tick(site, ids[3], ann);
  await tick(site, ids[3], bob);
  await site.sweep('2027-03-30T13:31Z');

  expect(await club.roster()).toMatchObject([
    { userName: 'Bob Member', attended: 1, missed: 1 },
    { userName: 'Ann Member', attended: 2, missed: 0 },
    { userName: 'Olga Owner', attended: 0, missed: 0 },
  ]);
  expect((await club.call('GET', `/members/${bob.uid}/attendance`, owner)).body).toMatchObject([
    { groupId: ids[3], attended: true },
    { groupId: ids[0], attended: false, startsAt: '2027-03-09T10:30:00.000Z' },
  ]);
  expect((await site.db.collection(`clubs/${club.id}/attendance`).get()).size).toBe(2);

  // A date that is to come again has not been missed.
  await site.call('PATCH', `/groups/${ids[0]}`, { as: owner, body: { startDate: '2027-05-01' } });
  await site.sweep();
  expect((await club.roster())[0]).toMatchObject({
    userName: 'Bob Member',
    attended: 1,
    missed: 0,
  });
});

test('the roster is searched by any part of a name, and its file keeps names as text', async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  for (const name of ['Zoë Müller', '=2+3']) await club.add(await signUp(name));
  await club.add(ann, 'banned');
  const names = async (query: string) => (await club.roster(query)).map(({ userName }) => userName);
  expect([
    await names('?search=MULL zoe'),
    await names('?search=ann'),
    await names('?search=ann&status=banned'),
  ]).toEqual([['Zoë Müller'], [], ['Ann Member']]);

  expect(parse((await club.call('GET', '/members.csv', owner)).text, { bom: true })).toEqual([
    ['Name', 'Role', 'Joined (UTC)', 'Attended', 'Missed'],
    ['Olga Owner', 'Owner', '2027-03-01', '0', '0'],
    ['Zoë Müller', 'Member', '2027-03-01', '0', '0'],
    ['\t=2+3', 'Member', '2027-03-01', '0', '0'],
  ]);
  await site.db.doc(`clubs/${club.id}`).update({ memberCount: 20_001 });
  expect((await club.call('GET', '/members.csv', owner)).body.code).toBe('roster-too-large');
});
