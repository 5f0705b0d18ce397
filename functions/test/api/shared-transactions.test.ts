import { GrpcStatus } from 'firebase-admin/firestore';
import { expect, vi } from 'vitest';
import { Refusal } from '../../src/domain/refusal';
import { test, type Site } from '../support/site';

/** The first goes alone, and the others share the next turn. */
async function bookAtOnce({ sendCommand }: Site, groupId: string, uids: string[]) {
  const sent = uids.map((uid) =>
    sendCommand(groupId, {
      type: 'book',
      by: { uid, name: uid, photo: '' },
      guests: 0,
      waitlist: false,
    }).then(
      ({ status }) => status,
      (error: unknown) => (error instanceof Refusal ? error.code : error),
    ),
  );
  return Promise.all(sent);
}

function watchReads({ db }: Site) {
  const [locking, plain] = [vi.spyOn(db, 'runTransaction'), vi.spyOn(db, 'getAll')];
  return () => ({ locking: locking.mock.calls.length, plain: plain.mock.calls.length });
}

test('while bookings succeed, a group is read once for each transaction', async ({
  site,
  owner,
}) => {
  const id = await site.create(owner, { maxMembers: 3 });
  const reads = watchReads(site);
  expect(await bookAtOnce(site, id, ['a', 'b', 'c', 'd'])).toEqual([
    'booked',
    'booked',
    'booked',
    'group-full',
  ]);
  expect(reads()).toEqual({ locking: 2, plain: 0 });
});

test.for([[['c', 'd']], [['c', 'd', 'e']]])(
  'after one refusal, the rest of %j are told "full" without a lock',
  async ([late = []], { site, owner }) => {
    const id = await site.create(owner, { maxMembers: 2 });
    await bookAtOnce(site, id, ['a', 'b']);
    const reads = watchReads(site);
    expect(await bookAtOnce(site, id, late)).toEqual(late.map(() => 'group-full'));
    expect(reads()).toEqual({ locking: 1, plain: 1 });
  },
);

test('a refusal for another cause keeps nobody from a free place', async ({ site, owner }) => {
  const id = await site.create(owner, { maxMembers: 2 });
  const [, ...others] = await bookAtOnce(site, id, [owner.uid, 'a', 'b', 'c']);
  expect(others).toEqual(['booked', 'booked', 'group-full']);
});

test('one who loses the lock to the last booking does not ask for it again', async ({
  site,
  owner,
}) => {
  const id = await site.create(owner, { maxMembers: 2 });
  await bookAtOnce(site, id, ['a', 'b']);
  const reads = watchReads(site);
  const lost = Object.assign(new Error('Too much contention.'), { code: GrpcStatus.ABORTED });
  vi.mocked(site.db).runTransaction.mockRejectedValueOnce(lost);
  expect(await bookAtOnce(site, id, ['c'])).toEqual(['group-full']);
  expect(reads()).toEqual({ locking: 1, plain: 1 });
});
