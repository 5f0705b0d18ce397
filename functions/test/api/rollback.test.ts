// A later release has stored things that this one does not know, and this one is deployed again.
import { expect } from 'vitest';
import { test } from '../support/site';

const LATER = { laterField: 'kept', laterMap: { list: [1, 2] } };

test('fields of a later release survive whatever this one writes', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const { db } = site;
  const id = await site.create(owner, {
    maxMembers: 1,
    maxGuests: 1,
    repeat: { every: 'week', count: 3 },
  });
  const { seriesId } = await site.group(id);
  await site.book(ann, id);
  await site.book(bob, id, { waitlist: true });
  await site.book(cai, id, { waitlist: true });
  await site.sweep();

  const [line, series] = [`groups/${id}/waitlist/line`, `series/${seriesId}`];
  const paths = [
    `groups/${id}`,
    `groups/${id}/private/access`,
    line,
    ...[ann, bob, cai].map(({ uid }) => `groups/${id}/bookings/${uid}`),
    series,
    `${series}/private/template`,
    `search/${id}`,
    `users/${bob.uid}/mailed/${id}`,
  ];
  const read = async (path: string) => (await db.doc(path).get()).data();
  const marked = (entries: object[]) => entries.map((entry) => ({ ...entry, ...LATER }));
  for (const path of paths) await db.doc(path).update(LATER);
  await db.doc(line).update({ parties: marked((await read(line)).parties) });
  await db
    .doc(series)
    .update({ meetings: marked((await read(series)).meetings), 'anchor.laterField': 'kept' });
  const before = await Promise.all(paths.map(read));

  await site.cancel(ann, id);
  const edit = { groupName: 'Renamed', arrivalNote: 'Ring twice.', startDate: '2027-08-04' };
  await site.call('PATCH', `/groups/${id}?scope=later`, { as: owner, body: edit });
  await site.call('POST', `/series/${seriesId}/meetings`, { as: owner, body: { count: 1 } });
  await site.sweep();

  for (const [index, path] of paths.entries()) {
    const after = await read(path);
    expect(after, `${path} was written`).not.toEqual(before[index]);
    expect(after, path).toMatchObject(LATER);
  }
  expect((await read(line)).parties).toMatchObject([LATER]);
  expect(await read(series)).toMatchObject({
    anchor: { startDate: '2027-08-25', laterField: 'kept' },
    meetings: [LATER, LATER, LATER, { index: 3 }],
  });
});

test('a job of a later kind waits untouched, and holds up no other', async ({
  site,
  owner,
  ann,
}) => {
  const stored = site.db.doc('jobs/later');
  const task = { kind: 'later-kind', clubId: 'chess' };
  const at = site.now();
  await stored.set({
    task,
    state: 'waiting',
    runAt: at,
    attempts: 0,
    lastError: null,
    createdAt: at,
  });
  const before = (await stored.get()).data();

  await site.book(ann, await site.create(owner));
  await site.sweep();
  expect(await site.news(ann)).toEqual(['booked']);
  expect((await stored.get()).data()).toEqual(before);
});

test("unsubscribing also turns off a later release's topic", async ({ site, owner, ann }) => {
  await site.book(ann, await site.create(owner));
  await site.sweep();
  const preferences = site.db.doc(`users/${ann.uid}/settings/preferences`);
  await preferences.set({ laterTopic: true });

  const token = (await site.db.doc(`users/${ann.uid}/settings/tokens`).get()).get('unsubscribe');
  await site.call('POST', `/unsubscribe/${token}`);
  expect((await preferences.get()).data()).toMatchObject({ laterTopic: false, bookings: false });
});
