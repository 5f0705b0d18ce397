import { expect } from 'vitest';
import { signUp, type Account } from '../support/accounts';
import { dump } from '../support/dump';
import { brokenInvariants } from '../support/invariants';
import { test, type Site } from '../support/site';

/** A member who has left a trace of every kind. */
async function busyMember(site: Site, owner: Account, other: Account) {
  const as = await signUp('Zelda Unmistakable');
  const weekly = { repeat: { every: 'week', count: 3 } };
  const own = await site.create(as, {
    ...weekly,
    groupName: 'Her own',
    arrivalNote: 'Her door code',
  });
  const [full, banned] = [
    await site.create(owner, { maxMembers: 1 }),
    await site.create(owner, weekly),
  ];
  for (const id of [own, own.replace(/0$/, '1')]) await site.book(other, id);
  await site.book(as, full);
  await site.book(other, full, { waitlist: true });
  await site.book(as, banned);
  await site.call('DELETE', `/groups/${banned}/attendees/${as.uid}`, { as: owner });
  await site.call('POST', `/groups/${own}/announcements`, { as, body: { text: 'Bring tea' } });
  await site.call('POST', '/users', { as, body: {} });
  await site.call('POST', '/contact', {
    as,
    body: { name: as.name, email: as.email, message: 'Hello' },
  });
  await site.call('POST', `/groups/${full}/reports`, { as, body: { reason: 'Too small' } });
  await site.call('GET', '/me/calendar', { as });
  await site.sweep();
  return { as, full, banned };
}

const minutesFromNow = (minutes: number) => new Date(Date.now() + minutes * 60_000);

test('my download has all of mine and nothing of anyone else', async ({ site, owner, ann }) => {
  const { as, full, banned } = await busyMember(site, owner, ann);
  const { body, text } = await site.call('GET', '/me/export', { as });
  expect(body).toMatchObject({
    account: { uid: as.uid, email: as.email, displayName: as.name },
    mailPreferences: { bookings: true },
    groups: [
      {},
      {},
      {
        groupName: 'Her own',
        arrivalNote: 'Her door code',
        announcements: [{ text: 'Bring tea' }],
      },
    ],
    bookings: [
      { groupId: banned, status: 'removed' },
      {
        groupId: full,
        groupName: 'Sunday Park Sketchers',
        bookedAt: expect.stringMatching(/^2027-03-01T/),
      },
    ],
    notices: { length: 3 },
    mailed: { length: 2 },
    contactMessages: [{ message: 'Hello' }],
    reports: [{ message: expect.stringContaining('Too small') }],
    removedFromSeries: [(await site.group(banned)).seriesId],
    complete: true,
  });
  for (const secret of [ann.uid, ann.name, ann.email, owner.email])
    expect(text).not.toContain(secret);
});

test('deleting my account frees my places, tells my members once, and leaves nothing', async ({
  site,
  owner,
  ann,
}) => {
  const { as, full } = await busyMember(site, owner, ann);
  const traces = async () =>
    Object.entries(await dump(site.db))
      .filter((entry) =>
        [as.uid, as.email, 'Zelda', 'Her door code'].some((text) =>
          JSON.stringify(entry).includes(text),
        ),
      )
      .map(([path]) => path);

  site.setClock(minutesFromNow(6));
  expect(await site.call('DELETE', '/me', { as })).toMatchObject({
    status: 403,
    body: { code: 'stale-sign-in' },
  });
  site.setClock(minutesFromNow(0));
  expect((await site.call('DELETE', '/me', { as })).body).toEqual({ deletedCount: 1 });
  expect((await site.book(as, full)).status).toBe(401);

  await site.sweep();
  expect(await site.statusOf(ann, full)).toBe('booked');
  expect(await brokenInvariants(site.db, full)).toEqual([]);
  expect((await site.news(ann)).sort()).toEqual([
    'announcement',
    'booked',
    'booked',
    'deleted',
    'promoted',
    'waitlisted',
  ]);
  expect(await traces()).toEqual([`jobs/erase-again_${as.uid}`]);

  // A tab that is still signed in may write this for up to an hour.
  await site.db.doc(`users/${as.uid}/settings/preferences`).set({ bookings: false });
  await site.sweep(minutesFromNow(125));
  expect(await traces()).toEqual([]);
});

test('my report outlasts my account, without me, and is still sent', async ({ site, owner }) => {
  const [as, id] = [await signUp('Zelda Unmistakable'), await site.create(owner)];
  site.setClock(minutesFromNow(0));
  await site.smtp.stop();
  await site.call('POST', `/groups/${id}/reports`, { as, body: { reason: 'It sells watches.' } });
  await site.call('DELETE', '/me', { as });
  await site.sweep();
  await site.smtp.start();
  await site.sweep(minutesFromNow(125));

  const message = expect.stringContaining('It sells watches.');
  expect((await site.db.collection('reports').get()).docs.map((one) => one.data())).toMatchObject([
    { message, name: 'a former member', userId: null },
  ]);
  expect(site.smtp.received).toMatchObject([
    { mail: { text: expect.stringMatching(/sent by a former member.*It sells watches/s) } },
  ]);
});
