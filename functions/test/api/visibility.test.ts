import { expect } from 'vitest';
import { answerToken } from '../../src/platform/auth/tokens';
import { groupFields } from '../support/client';
import { clubNews, startClub } from '../support/clubs';
import { each, organiser, weekly } from '../support/series';
import { SITE_URL, test, type Site } from '../support/site';

const found = (site: Site) =>
  Promise.all(
    ['/groups', '/groups/featured', '/groups?search=park'].map(
      async (path) => (await site.call('GET', path)).body.length,
    ),
  );

test('a series by link needs no club, and stays out of the lists as its dates take turns', async ({
  site,
  owner,
  ann,
}) => {
  const ids = await weekly(site, owner, { visibility: 'link' });
  expect((await site.book(ann, ids[0])).status).toBe(201);
  expect(await found(site)).toEqual([0, 0, 0]);
  await site.sweep('2027-03-11T00:00Z');
  const { insertedIds } = await organiser(site, owner).add(ids[0], { count: 1 });
  expect([await found(site), await each(site, insertedIds, 'visibility')]).toEqual([
    [0, 0, 0],
    ['link'],
  ]);

  expect((await organiser(site, owner).edit(ids[2], { visibility: 'public' })).body).toEqual({
    modifiedCount: 4,
  });
  expect(await found(site)).toEqual([1, 1, 1]);
  await organiser(site, owner).edit(ids[0], { visibility: 'link' });
  expect(await found(site)).toEqual([0, 0, 0]);
});

test('a home that cannot be is refused, and the rest of that edit with it', async ({
  site,
  owner,
  ann,
}) => {
  const [club, other, foreign] = [
    await startClub(site, owner),
    await startClub(site, owner),
    await startClub(site, ann),
  ];
  const [alone, inClub] = [await site.create(owner), await club.create()];
  const refusal = async (id: string, body: object) => {
    const { code, fields } = (
      await organiser(site, owner).edit(id, { groupName: 'Changed', ...body })
    ).body;
    return Object.keys(fields ?? {})[0] ?? code;
  };
  expect([
    await refusal(alone, { visibility: 'members' }),
    await refusal(alone, { visibility: 'secret' }),
    await refusal(alone, { clubId: foreign.id }),
    await refusal(alone, { clubId: 'nowhere' }),
    await refusal(alone, { clubId: club.id, startDate: '2020-01-01' }),
    await refusal(inClub, { clubId: null }),
    await refusal(inClub, { clubId: other.id }),
  ]).toEqual([
    'visibility',
    'visibility',
    'not-yours',
    'club-not-found',
    'startDate',
    'clubId',
    'clubId',
  ]);
  expect(await site.group(alone)).toMatchObject({
    groupName: 'Sunday Park Sketchers',
    clubId: null,
  });
  const made = await site.call('POST', '/groups', {
    as: owner,
    body: groupFields({ visibility: 'members' }),
  });
  expect(made.body.error).toBe('Only a group of a club can be for members only.');
});

test('a series moves into a club with its bookings and line, and then follows the roles', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const ids = await weekly(site, owner, { maxMembers: 1 });
  await site.book(bob, ids[1]);
  await site.book(cai, ids[1], { waitlist: true });
  await site.call('POST', `/groups/${ids[2]}/call-off`, { as: owner, body: { reason: 'Rain' } });
  await site.sweep('2027-03-11T00:00Z');
  site.smtp.received.length = 0;
  const club = await startClub(site, owner);
  await club.join(ann, await club.link('organiser'));

  const move = async () =>
    (await organiser(site, owner).edit(ids[1], { clubId: club.id })).body.modifiedCount;
  expect([await move(), await move()]).toEqual([3, 0]);
  await site.sweep('2027-03-11T01:00Z');
  expect(await site.group(ids[1])).toMatchObject({
    bookedCount: 1,
    waitlistCount: 1,
    userName: 'Chess Circle',
  });
  expect([site.subjects(bob), site.subjects(cai), await found(site)]).toEqual([[], [], [1, 1, 1]]);
  expect(await clubNews(site, ann)).toMatchObject([
    { kind: 'new-dates', dates: [{ id: ids[1], laterIds: [] }] },
  ]);

  await club.setRole(ann, 'owner');
  await club.remove(owner);
  expect((await organiser(site, owner).edit(ids[1], { maxMembers: 2 })).status).toBe(403);
  expect((await site.call('GET', '/myGroup', { as: owner })).body).toEqual([]);
  await organiser(site, ann).edit(ids[1], { maxMembers: 2 });
  expect(await site.statusOf(cai, ids[1])).toBe('booked');
  expect(
    await each(site, (await organiser(site, ann).add(ids[1], { count: 1 })).insertedIds, 'clubId'),
  ).toEqual([club.id]);
});

test('someone who leaves sees a members-only date for as long as they hold or await a place', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner);
  const id = await club.create({ visibility: 'members', maxMembers: 1 });
  for (const one of [ann, bob]) {
    await club.join(one);
    await site.book(one, id, { waitlist: true });
    await club.remove(one, one);
    expect((await site.group(id, one))._id).toBe(id);
  }
  const token = await answerToken(site.db, ann.uid, { id, startsAt: site.now() });
  const asked = async () => (await site.call('GET', `/still-coming/${token}`)).body;
  expect((await asked()).group.groupName).toBe('Sunday Park Sketchers');

  expect([(await site.cancel(ann, id)).body, (await site.cancel(ann, id)).body]).toEqual([
    { deletedCount: 1 },
    { deletedCount: 0 },
  ]);
  expect(await site.statusOf(bob, id)).toBe('booked');
  expect((await site.book(ann, id, { waitlist: true })).body).toEqual(
    (await site.book(ann, 'none')).body,
  );
  expect(await asked()).toEqual({ groupId: id, status: 'cancelled', confirmed: false });

  await organiser(site, owner).edit(id, { groupName: 'New secret' });
  const feed = (await site.call('GET', '/me/calendar', { as: ann })).body.url.replace(
    `${SITE_URL}/api`,
    '',
  );
  for (const path of [feed, '/me/export'])
    expect((await site.call('GET', path, { as: ann })).text).not.toContain('New secret');
});

test('a group by link that moves into a club is not announced to it', async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  await club.join(ann);
  await organiser(site, owner).edit(await site.create(owner, { visibility: 'link' }), {
    clubId: club.id,
  });
  await site.sweep('2027-03-02T00:00Z');
  expect(await site.notices(ann)).toEqual([]);
});
