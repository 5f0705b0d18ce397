import { expect } from 'vitest';
import type { Account } from '../support/accounts';
import { deleteAccountOf } from '../support/clubs';
import { dump } from '../support/dump';
import { weekly } from '../support/series';
import { test, type Site } from '../support/site';

const going = async (site: Site, id: string, as: Account) => {
  const { status, body } = await site.call('GET', `/groups/${id}/going`, { as });
  return status === 200 ? body.map(({ userName }) => userName) : status;
};

const show = (site: Site, id: string, as: Account, shown: boolean) =>
  site.call('PATCH', `/bookings/${id}_${as.uid}`, { as, body: { shown } });

test('those with a place are shown, to one another and to those who wait', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const id = await site.create(owner, { maxMembers: 3, maxGuests: 1 });
  await site.call('POST', `/groups/${id}/holds`, { as: owner, body: { name: 'A friend' } });
  await site.book(ann, id, { guests: 1 });
  await site.book(bob, id, { waitlist: true });
  expect((await site.call('GET', `/groups/${id}/going`, { as: bob })).body).toEqual([
    { userName: 'Ann Member', userPhoto: 'https://example.org/photo.png' },
  ]);
  expect(await going(site, id, cai)).toBe(403);

  await site.call('POST', '/users', { as: bob, body: { displayName: 'Bob Renamed' } });
  await site.cancel(ann, id);
  await site.sweep();
  expect([await going(site, id, bob), await going(site, id, ann)]).toEqual([['Bob Renamed'], 403]);

  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { admission: 'approval' } });
  await site.book(cai, id);
  expect([await going(site, id, owner), await going(site, id, cai)]).toEqual([
    ['Bob Renamed'],
    403,
  ]);
  await site.call('POST', `/groups/${id}/attendees/${cai.uid}/admit`, { as: owner });
  await site.call('DELETE', `/groups/${id}/attendees/${bob.uid}`, { as: owner });
  expect([await going(site, id, cai), await going(site, id, bob)]).toEqual([['Cai Member'], 403]);
});

test('a member hides for one booking or for all new ones, and is mailed nothing for it', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const [id, next] = await weekly(site, owner, { repeat: { every: 'week', count: 2 } });
  await site.db.doc(`users/${bob.uid}/settings/privacy`).set({ hideWhenGoing: true });
  await site.book(ann, id);
  await site.book(bob, id);
  await site.book(cai, id, { shown: false });
  await site.book(bob, next, { shown: true });
  expect([await going(site, id, cai), await going(site, next, bob)]).toEqual([
    ['Ann Member'],
    ['Bob Member'],
  ]);

  expect((await show(site, id, ann, false)).body.modifiedCount).toBe(1);
  expect((await show(site, id, ann, false)).body.modifiedCount).toBe(0);
  await show(site, id, bob, true);
  await site.sweep();
  expect(site.subjects(ann)).toEqual(['You are booked: Sunday Park Sketchers']);
  // Booking the same date again does not undo the choice.
  await site.cancel(ann, id);
  await site.book(ann, id);
  expect(await going(site, id, owner)).toEqual(['Bob Member']);
  expect((await site.call('GET', '/me/export', { as: bob })).body).toMatchObject({
    privacy: { hideWhenGoing: true },
    bookings: [{ shown: true }, { shown: true }],
  });
});

test('an organiser turns it off and on, even once the group is called off', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, { showGoing: false });
  const edit = (body: object) => site.call('PATCH', `/groups/${id}`, { as: owner, body });
  await site.book(ann, id);
  expect((await site.call('GET', `/groups/${id}/going`, { as: ann })).body.error).toMatch(
    /chosen not to show/,
  );
  await site.call('POST', `/groups/${id}/call-off`, { as: owner, body: { reason: 'Rain' } });
  expect((await edit({ showGoing: true, groupName: 'Other' })).status).toBe(409);
  expect((await edit({ showGoing: true })).body).toEqual({ modifiedCount: 1 });
  expect(await going(site, id, ann)).toEqual(['Ann Member']);
});

test('a face follows a rename, and goes with its account or its group', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, { startDate: '2027-03-02' });
  for (const one of [ann, bob]) await site.book(one, id);
  await site.call('POST', '/users', { as: bob, body: { displayName: 'Bob Renamed' } });
  await site.sweep('2027-03-04T00:00Z');
  await deleteAccountOf(site, ann);
  expect([await going(site, id, bob), (await site.group(id)).bookedCount]).toEqual([
    ['Bob Renamed'],
    2,
  ]);

  await site.call('DELETE', `/groups/${id}`, { as: owner });
  await site.sweep();
  expect(Object.keys(await dump(site.db)).filter((path) => path.startsWith('groups/'))).toEqual([]);
});
