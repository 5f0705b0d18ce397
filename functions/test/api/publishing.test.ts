import { expect } from 'vitest';
import { signUp, type Account } from '../support/accounts';
import { groupFields } from '../support/client';
import { deleteAccountOf, startClub } from '../support/clubs';
import { startOperator } from '../support/operator';
import { test, type Site } from '../support/site';

const WAITING = { visibility: 'link', awaitsApproval: true };
const PUBLIC = { visibility: 'public', awaitsApproval: false };

const patch = (site: Site, as: Account, id: string, body: object) =>
  site.call('PATCH', `/groups/${id}`, { as, body });

/** How many entries each public list has. */
async function listed(site: Site) {
  const paths = [
    '/groups',
    '/groups?search=park',
    '/discover',
    '/clubs',
    '/discover/clubs?q=chess',
  ];
  return Promise.all(paths.map(async (path) => (await site.call('GET', path)).body.length));
}

test('anyone may publish until an operator asks for a verified address', async ({
  site,
  owner,
}) => {
  const [operator, newcomer] = [await startOperator(site), await signUp('Nu', { verified: false })];
  expect(await operator.get('/settings')).toEqual({ publishers: 'anyone' });
  const [earlier, club] = [await site.create(newcomer), await startClub(site, newcomer)];
  expect((await operator.allow('everyone')).body.error).toMatch(/"anyone", "verified" or/);
  await operator.allow('verified');

  const byLink = await site.create(newcomer, { visibility: 'link' });
  const refused = [
    await site.call('POST', '/groups', { as: newcomer, body: groupFields() }),
    await patch(site, newcomer, byLink, { visibility: 'public', groupName: 'Renamed' }),
    await site.call('POST', '/clubs', { as: newcomer, body: { name: 'Another' } }),
    await club.call('POST', '/imports', newcomer, { dates: [groupFields({ key: 'one' })] }),
  ];
  for (const { status, body } of refused) expect([status, body.code]).toEqual([403, 'unverified']);
  expect((await site.group(byLink)).groupName).not.toBe('Renamed');
  // What is public stays so, and can be edited.
  const edit = await patch(site, newcomer, earlier, { visibility: 'public', maxMembers: 3 });
  expect(edit.body).toEqual({ modifiedCount: 1 });
  expect(await site.group(await site.create(owner))).toMatchObject(PUBLIC);

  // Their token is still the one from before.
  await site.auth.updateUser(newcomer.uid, { emailVerified: true });
  expect(await site.group(await site.create(newcomer))).toMatchObject(PUBLIC);
});

test('what a newcomer publishes works by link until an operator approves them', async ({
  site,
  owner,
  ann,
}) => {
  const operator = await startOperator(site);
  await operator.allow('approved');
  const single = await site.create(owner);
  const first = await site.create(owner, { repeat: { every: 'week', count: 2 } });
  const club = await startClub(site, owner);
  const date = groupFields({ key: 'one', groupName: 'Imported park walk' });
  await club.call('POST', '/imports', owner, { dates: [date] });
  const byLink = await site.create(owner, { visibility: 'link' });
  const { seriesId } = await site.group(first);
  await site.call('POST', `/series/${seriesId}/meetings`, { as: owner, body: { count: 1 } });
  await patch(site, owner, single, { maxMembers: 5 });
  await site.sweep('2027-03-01T12:31Z');

  expect(await listed(site)).toEqual([0, 0, 0, 0, 0]);
  expect([await site.group(single), await club.read()]).toMatchObject([
    WAITING,
    { awaitsApproval: true },
  ]);
  expect([(await site.book(ann, single)).status, (await club.join(ann)).status]).toEqual([
    201, 201,
  ]);
  expect(site.subjects(operator)).toEqual(['Someone has asked to publish']);
  const page = await operator.call('GET', '/approvals?limit=3');
  expect(page.body).toMatchObject(
    [`group_${single}`, `group_${seriesId}`, `club_${club.id}`].map((_id) => ({
      _id,
      userId: owner.uid,
    })),
  );
  const [, next] = /<\/api\/admin(.*)>/.exec(page.headers.get('Link'));
  expect(await operator.get(next)).toMatchObject([{ content: { title: 'Imported park walk' } }]);
  expect((await operator.get('/health')).approvals).toBe(4);

  expect([await operator.approve(owner), await operator.approve(owner)]).toEqual([1, 0]);
  expect(await listed(site)).toEqual([3, 3, 5, 1, 1]);
  expect(await site.group(single)).toMatchObject({ ...PUBLIC, bookedCount: 1 });
  expect((await site.group(byLink)).visibility).toBe('link');
  expect(await operator.get('/approvals')).toEqual([]);
  expect(site.subjects(owner)).toEqual(['You can publish now']);
  expect(await site.news(ann)).toEqual(['booked']);

  const more = await site.call('POST', `/series/${seriesId}/meetings`, {
    as: owner,
    body: { count: 1 },
  });
  for (const id of [
    more.body.insertedIds[0],
    await site.create(owner),
    await site.create(operator),
  ])
    expect(await site.group(id)).toMatchObject(PUBLIC);
  expect(await site.group(await site.create(ann))).toMatchObject(WAITING);
});

test('asking to be public joins the queue, and asking for a link or being hidden leaves it', async ({
  site,
  owner,
}) => {
  const operator = await startOperator(site);
  await operator.allow('approved');
  const [id, spam] = [await site.create(owner, { visibility: 'link' }), await site.create(owner)];
  const queue = async () => (await operator.get('/approvals')).map(({ _id }) => _id);
  await operator.hide(`group_${spam}`);
  await patch(site, owner, id, { visibility: 'public' });
  expect([await site.group(id), await queue()]).toMatchObject([WAITING, [`group_${id}`]]);
  await patch(site, owner, id, { visibility: 'link' });
  expect(await queue()).toEqual([]);

  await operator.restore(`group_${spam}`);
  expect([await queue(), await listed(site)]).toEqual([[`group_${spam}`], [0, 0, 0, 0, 0]]);
  await operator.hide(`group_${spam}`);
  await operator.approve(owner);
  expect(await listed(site)).toEqual([0, 0, 0, 0, 0]);
});

test("a club's group can be approved after its creator has deleted their account", async ({
  site,
  owner,
  ann,
}) => {
  const [operator, club] = [await startOperator(site), await startClub(site, owner)];
  await club.add(ann, 'organiser');
  await operator.allow('approved');
  const id = await club.create({}, ann);
  await deleteAccountOf(site, ann);
  const [{ userId, author }] = await operator.get('/approvals');
  await operator.approve({ uid: userId });
  expect([author, await site.group(id)]).toMatchObject([null, PUBLIC]);
  expect((await operator.call('POST', `/approvals/${ann.uid}`)).status).toBe(404);
});

test('an import by someone unapproved does not join a series that is public', async ({
  site,
  owner,
}) => {
  const [operator, club] = [await startOperator(site), await startClub(site, owner)];
  const { seriesId } = await site.group(await club.create({ repeat: { every: 'week', count: 2 } }));
  await operator.allow('approved');
  const series = { key: 'weekly', id: seriesId, every: 'week', rhythmDate: '2999-06-02' };
  const date = groupFields({ key: 'one', groupName: 'Slipped in', series });
  expect((await club.call('POST', '/imports', owner, { dates: [date] })).status).toBe(202);
  await site.sweep();
  expect((await site.call('GET', '/discover')).body).toHaveLength(2);
  expect(await operator.get('/approvals')).toMatchObject([{ content: { title: 'Slipped in' } }]);
});
