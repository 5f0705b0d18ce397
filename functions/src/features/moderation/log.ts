import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import type * as z from 'zod';
import type { logEntryReply } from '../../contracts/moderation';
import { ENGLISH } from '../../domain/language/choose-language';
import { logEntrySchema, type LogEntry } from '../../domain/moderation/log-entry';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Page, PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { toProfile } from '../../platform/auth/profile';
import { buildQuery } from '../../platform/firestore/build-query';
import { newId } from '../../platform/firestore/new-id';
import { readPage } from '../../platform/firestore/read-page';
import type { Services } from '../../platform/services';
import type { Thing } from './find-thing';

/** The uid of an operator, or null for a command in a terminal. */
export type OperatorId = LogEntry['operatorId'];

/** A transaction or a batch. */
interface Writes {
  set: (document: DocumentReference, data: LogEntry) => unknown;
}

type Deed = Pick<LogEntry, 'action' | 'operatorId'> & Partial<LogEntry>;

/** An account's name is left out, as it would outlast the account. */
export function aboutThing({ kind, title, authorId }: Thing): Partial<LogEntry> {
  return { kind, title: kind === 'account' ? '' : title, personId: authorId };
}

function entryFor(db: Firestore, deed: Deed, createdAt: Date): [DocumentReference, LogEntry] {
  const entry = { kind: null, title: '', personId: null, note: '', ...deed, createdAt };
  return [db.doc(DOCUMENTS.logEntry(newId(db))), entry];
}

/** Records a deed in the commit that does it. */
export function writeLog({ db, now }: Services, writes: Writes, deed: Deed): void {
  writes.set(...entryFor(db, deed, now()));
}

/** Records a deed that was not done in one commit. */
export async function addToLog({ db, now }: Services, deed: Deed): Promise<void> {
  const [document, entry] = entryFor(db, deed, now());
  await document.set(entry);
}

/** With the names that people have now. */
export async function readLog(
  { db, auth }: Services,
  page: PageRequest,
): Promise<Page<z.infer<typeof logEntryReply>>> {
  const all = buildQuery(db, QUERIES.operatorLog, {});
  const { items, next } = await readPage(all, 'createdAt', page);
  const entries = items.map((one) => ({ _id: one.id, ...logEntrySchema.parse(one.data()) }));
  const uids = new Set(entries.flatMap(({ operatorId, personId }) => [operatorId, personId]));
  const { users } = await auth.getUsers([...uids].flatMap((uid) => (uid ? { uid } : [])));
  const names = new Map(users.map((user) => [user.uid, toProfile(user).name]));
  const nameOf = (uid: string | null) =>
    uid === null ? null : (names.get(uid) ?? ENGLISH.t('stored.formerMember'));
  return {
    items: entries.map(({ operatorId, personId, createdAt, ...entry }) => ({
      ...entry,
      operatorName: nameOf(operatorId),
      personName: nameOf(personId),
      createdAt: createdAt.toISOString(),
    })),
    next,
  };
}
