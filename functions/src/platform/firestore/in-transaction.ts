import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { isClosedTransaction } from './errors';

/** A loss can take ten seconds to be reported, and the API gives a request fifty. */
const TRIES = 3;

/**
 * Runs `work` in a transaction, and again if that loses its locks to another. The SDK does so
 * itself, except when the loss is reported as a closed transaction.
 */
export async function inTransaction<Result>(
  db: Firestore,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  for (let tried = 1; ; tried++) {
    try {
      // eslint-disable-next-line no-restricted-properties -- This is what the rule points to.
      return await db.runTransaction(work);
    } catch (error) {
      if (tried === TRIES || !isClosedTransaction(error)) throw error;
    }
  }
}
