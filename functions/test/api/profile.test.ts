import { expect, vi } from 'vitest';
import { authenticate } from '../../src/platform/auth/authenticate';
import { signUp, type Account } from '../support/accounts';
import { dump } from '../support/dump';
import { test, type Site } from '../support/site';

const photoURL = 'https://example.org/new.png';

/** As the web app does it. The account's token goes on naming the former profile. */
async function rename(site: Site, as: Account, displayName: string) {
  await site.auth.updateUser(as.uid, { displayName, photoURL });
  expect((await site.call('POST', '/users', { as, body: {} })).body).toEqual({
    displayName,
    photoURL,
  });
}

test('a new name and photo follow everywhere, and nothing else changes', async ({
  site,
  owner,
  ann,
}) => {
  const weekly = (count: number) => ({ repeat: { every: 'week', count } });
  const [own] = [await site.create(ann, weekly(52)), await site.create(ann, weekly(52))];
  const [booked, left, barred] = [
    await site.create(owner),
    await site.create(owner),
    await site.create(owner, weekly(2)),
  ];
  await site.book(owner, own);
  for (const id of [booked, left, barred]) await site.book(ann, id);
  await site.cancel(ann, left);
  await site.call('DELETE', `/groups/${barred}/attendees/${ann.uid}`, { as: owner });
  await site.sweep();

  // More than a step's worth of each.
  const writes = site.db.batch();
  const booking = (await site.db.doc(`groups/${left}/bookings/${ann.uid}`).get()).data() ?? {};
  const { userId, userName, userPhoto } = booking;
  for (let n = 0; n < 110; n++) {
    writes.set(site.db.doc(`groups/g${n}/bookings/${ann.uid}`), booking);
    writes.set(site.db.doc(`series/s${n}/removed/${ann.uid}`), { userId, userName, userPhoto });
  }
  await writes.commit();

  const shown = async () =>
    Promise.all(
      ['groups', 'bookings', 'removed', 'notices'].map(async (name) =>
        (await site.db.collectionGroup(name).get()).docs.map((stored) => stored.data()),
      ),
    ).then((kinds) => kinds.flat());
  const [before, mails] = [await shown(), site.smtp.received.length];
  await rename(site, ann, 'Anne Newname');
  await site.sweep();

  const renamed = { userName: 'Anne Newname', userPhoto: photoURL };
  expect(await shown()).toEqual(
    before.map((data) => (data.userName === ann.name ? { ...data, ...renamed } : data)),
  );
  expect(site.smtp.received).toHaveLength(mails);
  const csv = await site.call('GET', `/groups/${booked}/attendees.csv`, { as: owner });
  expect(csv.text).toContain('Anne Newname');
});

test('an old token brings neither the old name nor an unverified address', async ({ site }) => {
  const as = await signUp('Old Name', { verified: false });
  await site.auth.updateUser(as.uid, { displayName: '\u202eNew Name', emailVerified: true });
  await site.call('POST', '/users', { as, body: { displayName: 'Old Name' } });
  expect(await site.group(await site.create(as))).toMatchObject({ userName: 'New Name' });
  for (const writing of [true, false]) {
    const caller = await authenticate(site.auth, `Bearer ${as.token}`, writing);
    expect(caller.verified).toBe(true);
  }
});

test('a name sent to the API becomes the name of the account', async ({ site, ann }) => {
  const id = await site.create(ann);
  for (const displayName of ['First Try', 'Second Try'])
    await site.call('POST', '/users', { as: ann, body: { displayName } });
  await site.sweep();
  const kept = { userName: 'Second Try', userPhoto: 'https://example.org/photo.png' };
  expect([await site.group(id), await site.group(await site.create(ann))]).toMatchObject([
    kept,
    kept,
  ]);
});

test('a name that changes while the one before is being copied wins', async ({ site, ann }) => {
  const id = await site.create(ann);
  await rename(site, ann, 'First Try');
  const runTransaction = site.db.runTransaction.bind(site.db);
  vi.spyOn(site.db, 'runTransaction').mockImplementationOnce(async (work) => {
    await site.auth.updateUser(ann.uid, { displayName: 'Second Try' });
    return runTransaction(work);
  });
  await site.sweep();
  expect(await site.group(id)).toMatchObject({ userName: 'Second Try' });
});

test('a booking that was under way during a rename catches up', async ({ site, owner, ann }) => {
  const id = await site.create(owner);
  await rename(site, ann, 'Anne Newname');
  await site.sweep();
  const by = await authenticate(site.auth, `Bearer ${ann.token}`, false);
  await site.sendCommand(id, { type: 'book', by, guests: 0, waitlist: false });
  const booking = site.db.doc(`groups/${id}/bookings/${ann.uid}`);
  expect((await booking.get()).get('userName')).toBe(ann.name);
  await site.sweep('2027-03-01T12:05Z');
  expect((await booking.get()).get('userName')).toBe('Anne Newname');
});

test('a rename that was stored but never copied is copied, once', async ({ site, ann }) => {
  const id = await site.create(ann);
  await site.db.doc(`users/${ann.uid}`).set({ displayName: 'Anne Newname', photoURL });
  await rename(site, ann, 'Anne Newname');
  await site.sweep('2027-03-01T12:05Z');
  expect(await site.group(id)).toMatchObject({ userName: 'Anne Newname' });

  const before = await dump(site.db);
  await rename(site, ann, 'Anne Newname');
  expect(await dump(site.db)).toEqual(before);
});
