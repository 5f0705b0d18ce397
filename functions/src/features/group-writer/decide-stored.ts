import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type { Command, GroupEvent, Outcome } from '../../domain/decide/commands';
import { decide } from '../../domain/decide/decide';
import { isReleaseDue } from '../../domain/decide/meet-deadlines';
import type { Refusal } from '../../domain/refusal';
import { readForSettling, readState, readTicketHolders, readUnanswered } from './read-state';
import type { GroupChange } from './write-state';
import { isSettlingDue } from '../../domain/groups/admission';

export interface Decided extends GroupChange {
  events: GroupEvent[];
  outcomes: (Outcome | Refusal)[];
}

/** Reads all that these commands need of a group, and decides them. Writes nothing. */
export async function decideStored(
  db: Firestore,
  transaction: Transaction,
  groupId: string,
  commands: readonly Command[],
  clock: () => Date,
): Promise<Decided> {
  let before = await readState(db, transaction, groupId, commands);
  // After the read, which may have waited for a lock.
  const now = clock();
  const sweeping = commands.some(({ type }) => type === 'meet-deadlines');
  if (before && sweeping && isReleaseDue(before.group, now)) {
    before = await readUnanswered(db, transaction, before);
  }

  const drawing = commands.some(({ type }) => type === 'draw') && before?.group.drawAt;
  if (before && (drawing || (sweeping && isSettlingDue(before.group, now)))) {
    before = await readForSettling(db, transaction, before);
  }
  let decision = decide(before, commands, now);
  if (before && decision.unreadTickets.length > 0) {
    before = await readTicketHolders(db, transaction, before, decision.unreadTickets);
    decision = decide(before, commands, now);
  }
  if (decision.unreadTickets.length > 0) {
    throw new Error(`The waiting line of group ${groupId} has a ticket that nobody holds.`);
  }
  return { before, after: decision.state, events: decision.events, outcomes: decision.outcomes };
}
