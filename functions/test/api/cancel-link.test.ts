import { expect } from 'vitest';
import type { Account } from '../support/accounts';
import { deleteAccountOf, startClub, tick } from '../support/clubs';
import { dump } from '../support/dump';
import { organiser, weekly } from '../support/series';
import { SITE_URL, test, type Site } from '../support/site';

const NOON = { startDate: '2027-03-10', time: '12:00', durationMinutes: 60 };

/** For each mail to a member, oldest first, its links that cancel. */
const linksTo = (site: Site, member: Account) =>
  site.smtp.mailsTo(member).map(({ mail }) => {
    const found = (mail.text ?? '').matchAll(new RegExp(`(.+): ${SITE_URL}(/cancel/\\S+)`, 'g'));
    return [...found].map(([, label, path]) => ({ label, path }));
  });

const labelsTo = (site: Site, member: Account) =>
  linksTo(site, member).map((links) => links.map(({ label }) => label));

/** Books, and gives the link of the mail that says so. */
async function bookForLink(site: Site, member: Account, id: string) {
  await site.book(member, id, { waitlist: true });
  await site.sweep();
  const [{ path }] = linksTo(site, member).at(-1) ?? [];
  return {
    path,
    look: async () => (await site.call('GET', path)).body,
    cancel: async (revision = 1) => (await site.call('POST', path, { body: { revision } })).body,
  };
}

test('opening the link changes nothing; the press frees the place, once', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, { ...NOON, maxMembers: 1 });
  const link = await bookForLink(site, ann, id);
  await bookForLink(site, bob, id);
  expect(site.smtp.mailsTo(ann)[0].mail.html).toContain(`href="${SITE_URL}${link.path}"`);

  const before = await dump(site.db);
  expect(await link.look()).toMatchObject({
    state: 'booked',
    booking: { places: 1, revision: 1 },
    group: { _id: id },
  });
  expect(await dump(site.db)).toEqual(before);

  expect([await link.cancel(), await link.cancel()]).toEqual([
    { deletedCount: 1 },
    { deletedCount: 0 },
  ]);
  await site.sweep();
  expect((await link.look()).state).toBe('cancelled');
  expect(await site.statusOf(bob, id)).toBe('booked');
  expect(labelsTo(site, ann)).toEqual([['Cancel your booking'], []]);
  expect(labelsTo(site, bob)).toEqual([['Leave the waitlist'], ['Cancel your booking']]);
});

test('a booking that has changed since it was shown is kept', async ({ site, owner, ann, bob }) => {
  const id = await site.create(owner, { ...NOON, maxMembers: 2, maxGuests: 1 });
  await site.book(bob, id, { guests: 1 });
  const link = await bookForLink(site, ann, id);
  const waiting = await link.look();
  expect(waiting.state).toBe('waitlisted');
  await site.cancel(bob, id);
  expect((await link.cancel(waiting.booking.revision)).code).toBe('booking-changed');

  const promoted = await link.look();
  await site.cancel(ann, id);
  await site.book(ann, id, { guests: 1 });
  expect((await link.cancel(promoted.booking.revision)).code).toBe('booking-changed');
  const { booking } = await link.look();
  expect(booking.places).toBe(2);
  expect(await link.cancel(booking.revision)).toEqual({ deletedCount: 1 });
});

test('every mail has the same link until the start, however far that moves', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, { ...NOON, minMembers: 2, decideHoursBefore: 48 });
  const [link, attended] = [await bookForLink(site, ann, id), await bookForLink(site, bob, id)];
  const tokens = async () => (await site.db.collection('tokens').get()).size;
  const stored = await tokens();
  await organiser(site, owner).edit(id, { startDate: '2028-06-10' });
  for (const time of ['2027-03-02', '2028-06-08T12:00Z', '2028-06-09T12:00Z']) {
    await site.sweep(time);
  }
  expect(await site.news(ann)).toEqual(['booked', 'changed', 'confirmed', 'reminder']);
  expect(linksTo(site, ann).map(([{ path }]) => path)).toEqual(Array(4).fill(link.path));
  expect(await tokens()).toBe(stored + 1); // The organiser's way to unsubscribe.
  expect(labelsTo(site, owner)).toEqual([[]]);

  site.setClock('2028-06-10T12:30Z');
  await site.call('POST', `/groups/${id}/announcements`, { as: owner, body: { text: 'Room 2' } });
  await site.sweep();
  expect(labelsTo(site, ann).slice(4)).toEqual([[]]);
  await tick(site, id, bob);
  expect(await link.cancel()).toEqual({ deletedCount: 1 });
  expect(await attended.cancel()).toEqual({ deletedCount: 0 });
  expect((await attended.look()).state).toBe('checked-in');

  site.setClock('2028-06-10T13:00Z');
  expect(await attended.cancel()).toEqual({ deletedCount: 0 });
  expect((await attended.look()).state).toBe('over');
});

test('a mail about several meetings has a link for each', async ({ site, owner, ann, bob }) => {
  const [first, second] = await weekly(site, owner, { maxMembers: 1 });
  await site.book(bob, second);
  const links = [await bookForLink(site, ann, first), await bookForLink(site, ann, second)];
  await organiser(site, owner).edit(first, { location: 'The Annex' }, '?scope=later');
  await site.sweep();
  expect(linksTo(site, ann).at(-1)).toEqual([
    { label: 'Cancel your booking for Tue, Mar 9, 2027', path: links[0].path },
    { label: 'Leave the waitlist for Tue, Mar 16, 2027', path: links[1].path },
  ]);

  await links[1].cancel();
  expect([await site.statusOf(ann, first), await site.statusOf(ann, second)]).toEqual([
    'booked',
    'cancelled',
  ]);
  const forOthers = [links[1].path.replace(second, first), links[1].path.replace(ann.uid, bob.uid)];
  for (const path of forOthers) expect((await site.call('GET', path)).status).toBe(404);
});

test('a link says when its group is off or gone, and goes with its account', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, NOON);
  const [link, removed] = [await bookForLink(site, ann, id), await bookForLink(site, bob, id)];
  await site.call('DELETE', `/groups/${id}/attendees/${bob.uid}`, { as: owner });
  await site.call('POST', `/groups/${id}/call-off`, { as: owner, body: { reason: 'Rain' } });
  await site.sweep();
  for (const member of [ann, bob]) expect(labelsTo(site, member).slice(1)).toEqual([[]]);
  expect((await removed.look()).state).toBe('removed');
  expect(await link.cancel()).toEqual({ deletedCount: 0 });
  expect((await link.look()).state).toBe('called-off');

  await site.call('DELETE', `/groups/${id}`, { as: owner });
  expect([await link.look(), await link.cancel()]).toEqual([
    { state: 'deleted' },
    { deletedCount: 0 },
  ]);
  await deleteAccountOf(site, ann);
  expect((await link.look()).code).toBe('not-found');
});

test('a members-only group is named only while its member may see it', async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  const id = await club.create({ visibility: 'members' });
  await club.join(ann);
  await site.sweep();
  const link = await bookForLink(site, ann, id);
  await club.remove(ann, ann);
  expect((await link.look()).group._id).toBe(id);
  expect(await link.cancel()).toEqual({ deletedCount: 1 });
  expect(await link.look()).toEqual({ state: 'cancelled' });
});
