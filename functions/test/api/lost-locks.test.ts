import { expect, vi } from 'vitest';
import { startClub } from '../support/clubs';
import { test, type Site } from '../support/site';

/** Has the emulator close the next transactions before they commit, as it does to a deadlock's loser. */
function closeTransactions({ db, projectId }: Site, count: number) {
  const runTransaction = db.runTransaction.bind(db);
  const database = `${process.env.FIRESTORE_EMULATOR_HOST}/v1/projects/${projectId}/databases/(default)`;
  return vi.spyOn(db, 'runTransaction').mockImplementation((work) =>
    runTransaction(async (transaction) => {
      const result = await work(transaction);
      if (count-- > 0) {
        // The SDK has no public way to name a transaction.
        const id = Buffer.from(await transaction['_transactionIdPromise']).toString('base64');
        const closed = await fetch(`http://${database}/documents:rollback`, {
          method: 'POST',
          body: JSON.stringify({ transaction: id }),
        });
        expect(closed.status).toBe(200);
      }
      return result;
    }),
  );
}

test('a request that loses its locks is tried again, and takes effect once', async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  const link = await club.link('organiser');
  const tries = closeTransactions(site, 2);
  expect((await club.join(ann, link)).status).toBe(201);
  expect(tries).toHaveBeenCalledTimes(3);
  expect(await club.read(ann)).toMatchObject({ role: 'organiser', memberCount: 2 });
});

test('one that keeps losing them is told to come again, and has used up nothing', async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  const link = await club.link('organiser');
  closeTransactions(site, 3);
  const { status, headers, body } = await club.join(ann, link);
  expect([status, body.code, headers.get('Retry-After')]).toEqual([503, 'busy', '1']);
  expect(await club.read(ann)).toMatchObject({ role: null, memberCount: 1 });
  expect((await club.join(ann, link)).status).toBe(201);
});
