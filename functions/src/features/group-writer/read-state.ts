import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { removalSchema, type Booking } from '../../domain/bookings/booking';
import { privacySchema } from '../../domain/bookings/going';
import { mailHoldsSchema, NO_MAIL_HOLDS, type MailHolds } from '../../domain/bookings/mail-hold';
import { EMPTY_LINE, waitingLineSchema } from '../../domain/bookings/waiting-line';
import { peopleOf, type Command, type GroupState } from '../../domain/decide/commands';
import type { Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toMembership } from '../../platform/firestore/read-clubs';
import { toAccess, toBooking, toGroup } from '../../platform/firestore/read-documents';
import { randomBytes } from 'node:crypto';
import { answersSchema } from '../../domain/bookings/answers';
import { readTurns } from './turns';

function byUser<Item extends { userId: string }>(items: Item[]) {
  return new Map(items.map((item) => [item.userId, item]));
}

function withBookings(state: GroupState, more: Booking[]): GroupState {
  return { ...state, bookings: byUser([...state.bookings.values(), ...more]) };
}

const answererOf = (command: Command) =>
  command.type === 'book' || command.type === 'change-booking' ? command.by.uid : [];

async function readExisting(db: Firestore, reader: Firestore | Transaction, paths: string[]) {
  const stored = paths.length > 0 ? await reader.getAll(...paths.map((path) => db.doc(path))) : [];
  return stored.filter(({ exists }) => exists);
}

/** Costs no read if there are none. */
export async function readMailHolds(
  db: Firestore,
  reader: Firestore | Transaction,
  { id, mailHeldCount }: Group,
): Promise<MailHolds> {
  const [stored] = await readExisting(
    db,
    reader,
    mailHeldCount > 0 ? [DOCUMENTS.mailHolds(id)] : [],
  );
  return stored ? mailHoldsSchema.parse(stored.data()) : NO_MAIL_HOLDS;
}

/** A group with the bookings and roles of those whom these commands are from or about. */
export async function readState(
  db: Firestore,
  reader: Firestore | Transaction,
  groupId: string,
  commands: readonly Command[],
): Promise<GroupState | null> {
  const uids = [...new Set(commands.flatMap(peopleOf))];
  const bookers = commands.flatMap((command) => (command.type === 'book' ? command.by.uid : []));
  const [stored, access, line, ...own] = await reader.getAll(
    db.doc(DOCUMENTS.group(groupId)),
    db.doc(DOCUMENTS.access(groupId)),
    db.doc(DOCUMENTS.line(groupId)),
    ...uids.map((uid) => db.doc(DOCUMENTS.booking(groupId, uid))),
    ...bookers.map((uid) => db.doc(DOCUMENTS.privacy(uid))),
  );
  if (!stored?.exists) return null;
  const [bookings, privacy] = [own.slice(0, uids.length), own.slice(uids.length)];

  const group = toGroup(stored);
  const { seriesId, clubId } = group;
  // Those to a question that has gone cannot change, so a group without questions needs none.
  const answering = group.questions.length > 0 ? commands.flatMap(answererOf) : [];
  const [mailHolds, removed, memberships, answers] = await Promise.all([
    readMailHolds(db, reader, group),
    readExisting(db, reader, seriesId ? uids.map((uid) => DOCUMENTS.removed(seriesId, uid)) : []),
    readExisting(db, reader, clubId ? uids.map((uid) => DOCUMENTS.membership(clubId, uid)) : []),
    readExisting(
      db,
      reader,
      answering.map((uid) => DOCUMENTS.answers(groupId, uid)),
    ),
  ]);
  return {
    group,
    access: toAccess(access),
    line: line?.exists ? waitingLineSchema.parse(line.data()) : EMPTY_LINE,
    mailHolds,
    bookings: byUser(bookings.filter(({ exists }) => exists).map(toBooking)),
    removed: byUser(removed.map((one) => removalSchema.parse(one.data()))),
    roles: new Map(memberships.map(toMembership).map(({ userId, role }) => [userId, role])),
    hiding: new Set(
      bookers.filter((_, index) => privacySchema.parse(privacy[index]?.data() ?? {}).hideWhenGoing),
    ),
    answers: new Map(answers.map((one) => [one.id, answersSchema.parse(one.data()).answers])),
    turns: new Map(),
    seed: null,
  };
}

/**
 * The state with the bookings that hold these tickets too. One range keeps the group's lock short,
 * at the price of reading any party in between that was passed over.
 */
export async function readTicketHolders(
  db: Firestore,
  transaction: Transaction,
  state: GroupState,
  tickets: readonly number[],
): Promise<GroupState> {
  const line = buildQuery(db, QUERIES.ticketHolders, {}, DOCUMENTS.group(state.group.id));
  const found = await transaction.get(
    line.startAt(Math.min(...tickets)).endAt(Math.max(...tickets)),
  );
  return withBookings(state, found.docs.map(toBooking));
}

/** The state with the latest unanswered bookings too: as many as a full line could need. */
export async function readUnanswered(
  db: Firestore,
  transaction: Transaction,
  state: GroupState,
): Promise<GroupState> {
  const { id, question } = state.group;
  if (!question || state.line.parties.length === 0) return state;
  const asked = { status: 'booked', askedAt: question.askedAt };
  const unanswered = buildQuery(db, QUERIES.unanswered, asked, DOCUMENTS.group(id));
  const found = await transaction.get(
    unanswered.limit(LIMITS.waitingParties * (1 + LIMITS.guests)),
  );
  return withBookings(state, found.docs.map(toBooking));
}

/** A group's open requests. */
export async function readRequests(
  db: Firestore,
  reader: Firestore | Transaction,
  { id, requestCount }: Group,
): Promise<Booking[]> {
  if (requestCount === 0) return [];
  const open = buildQuery(db, QUERIES.attendees, { status: ['requested'] }, DOCUMENTS.group(id));
  const { docs } = await ('runTransaction' in reader ? open.get() : reader.get(open));
  return docs.map(toBooking);
}

/** The state with all that settling its requests takes. */
export async function readForSettling(
  db: Firestore,
  transaction: Transaction,
  start: GroupState,
): Promise<GroupState> {
  const state = withBookings(start, await readRequests(db, transaction, start.group));
  const turns = await readTurns(db, transaction, state.group, [...state.bookings.keys()]);
  return { ...state, turns, seed: randomBytes(16).toString('hex') };
}
