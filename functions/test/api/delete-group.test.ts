import { expect, vi } from 'vitest';
import { addCrowd } from '../support/crowd';
import { dump } from '../support/dump';
import { test } from '../support/site';

test('a deleted group leaves every list at once, and then the database', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner);
  await site.book(ann, id);
  await site.call('POST', `/groups/${id}/announcements`, { as: owner, body: { text: 'Hello' } });
  expect((await site.call('DELETE', `/groups/${id}`, { as: owner })).body).toEqual({
    deletedCount: 1,
  });

  expect(await site.statusOf(ann, id)).toBe('booked');
  expect((await site.call('GET', '/myBookings', { as: ann })).body).toEqual([]);
  expect((await site.call('GET', '/groups')).body).toEqual([]);
  expect((await site.call('DELETE', `/groups/${id}`, { as: owner })).status).toBe(404);

  await site.sweep();
  expect(
    Object.keys(await dump(site.db)).filter((path) => /^(groups|search|jobs)/.test(path)),
  ).toEqual([]);
});

test('deleting 10,000 bookings is left to a job, which resumes after a failure', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, { maxMembers: 10_000, startDate: '2027-03-02' });
  await site.book(ann, id);
  await addCrowd(site.db, id, ann, 9_999);
  await site.sweep('2027-03-03T00:00Z');
  const left = async () =>
    (await site.db.collection(`groups/${id}/bookings`).count().get()).data().count;

  await site.call('DELETE', `/groups/${id}`, { as: owner });
  expect(await left()).toBe(10_000);

  // Firestore goes away at the job's tenth commit.
  const batch = site.db.batch.bind(site.db);
  let batches = 0;
  const failing = vi.spyOn(site.db, 'batch').mockImplementation(() => {
    const writes = batch();
    if (++batches === 10)
      writes.commit = () => Promise.reject(new Error('Firestore is unavailable'));
    return writes;
  });
  await site.sweep();
  failing.mockRestore();
  expect(await left()).toSatisfy((count) => count > 0 && count < 10_000);
  expect(await site.jobs()).toMatchObject([
    { state: 'waiting', lastError: 'Firestore is unavailable' },
  ]);

  await site.sweep('2027-03-03T00:05Z');
  expect([await left(), await site.jobs()]).toEqual([0, []]);
});
