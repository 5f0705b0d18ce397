import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type { Booking } from '../domain/booking';
import type { Command, GroupState } from '../domain/commands';
import { DOCUMENTS } from '../domain/documents';
import { QUERIES } from '../domain/queries';
import { EMPTY_LINE, waitingLineSchema } from '../domain/waiting-line';
import { buildQuery } from '../store/build-query';
import { toAccess, toBooking, toGroup } from '../store/read-documents';

/** Firestore takes no more values in one `in` filter. */
const TICKETS_PER_QUERY = 30;

const byUser = (bookings: Booking[]) => new Map(bookings.map((one) => [one.userId, one]));

/** A group with the bookings of those who sent these commands, in one round trip. */
export async function readState(
  db: Firestore,
  reader: Firestore | Transaction,
  groupId: string,
  commands: readonly Command[],
): Promise<GroupState | null> {
  const senders = new Set(commands.flatMap((command) => ('by' in command ? command.by.uid : [])));
  const [group, access, line, ...bookings] = await reader.getAll(
    db.doc(DOCUMENTS.group(groupId)),
    db.doc(DOCUMENTS.access(groupId)),
    db.doc(DOCUMENTS.line(groupId)),
    ...[...senders].map((uid) => db.doc(DOCUMENTS.booking(groupId, uid))),
  );
  if (!group?.exists) return null;
  return {
    group: toGroup(group),
    access: toAccess(access),
    line: line?.exists ? waitingLineSchema.parse(line.data()) : EMPTY_LINE,
    bookings: byUser(bookings.filter(({ exists }) => exists).map(toBooking)),
  };
}

/** The state with the bookings that hold these tickets too. */
export async function readTicketHolders(
  db: Firestore,
  transaction: Transaction,
  state: GroupState,
  tickets: readonly number[],
): Promise<GroupState> {
  const bookings = [...state.bookings.values()];
  for (let from = 0; from < tickets.length; from += TICKETS_PER_QUERY) {
    const ticket = tickets.slice(from, from + TICKETS_PER_QUERY);
    const parent = DOCUMENTS.group(state.group.id);
    const found = await transaction.get(buildQuery(db, QUERIES.ticketHolders, { ticket }, parent));
    bookings.push(...found.docs.map(toBooking));
  }
  return { ...state, bookings: byUser(bookings) };
}
