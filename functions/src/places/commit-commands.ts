import type { Firestore } from 'firebase-admin/firestore';
import type { Command, Outcome } from '../domain/commands';
import { decide } from '../domain/decide';
import type { Refusal } from '../domain/refusal';
import { enqueue } from '../jobs/enqueue';
import { jobsFor } from './jobs-for-events';
import { readState, readTicketHolders } from './read-state';
import { writeState } from './write-state';

/** The one writer of groups and bookings: read, decide and write, in one transaction. */
export async function commitCommands(
  db: Firestore,
  groupId: string,
  commands: readonly Command[],
  clock: () => Date,
): Promise<(Outcome | Refusal)[]> {
  // Most of a rush comes once the group is full. One consistent read answers that, with no lock.
  if (commands.length > 1) {
    const state = await readState(db, db, groupId, commands);
    const decision = decide(state, commands, clock());
    if (decision.state === state) return decision.outcomes;
  }

  return db.runTransaction(
    async (transaction) => {
      let state = await readState(db, transaction, groupId, commands);
      const now = clock();
      let decision = decide(state, commands, now);
      if (state && decision.unreadTickets.length > 0) {
        state = await readTicketHolders(db, transaction, state, decision.unreadTickets);
        decision = decide(state, commands, now);
      }
      if (decision.unreadTickets.length > 0) {
        throw new Error(`The waiting line of group ${groupId} has a ticket that nobody holds.`);
      }

      writeState(db, transaction, state, decision.state);
      for (const job of jobsFor(decision.events, now)) enqueue(db, transaction, job, now);
      return decision.outcomes;
    },
    // The caller retries, sooner than the SDK would and with whoever has arrived since.
    { maxAttempts: 1 },
  );
}
