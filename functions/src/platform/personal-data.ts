import {
  Timestamp,
  type Query,
  type QueryDocumentSnapshot,
  type WriteBatch,
} from 'firebase-admin/firestore';
import type { ReplyOf } from '../contracts/operations';
import type { Services } from './services';

// Whatever a feature stores about a person, it exports and erases in its own personal-data.ts.

/** The sections of a member's download. */
export type Sections = Omit<ReplyOf<'GET /me/export'>, 'exportedAt' | 'complete'>;

export interface Exporting extends Services {
  uid: string;
  /** Of their address, if it is verified. */
  addressHash: string | undefined;
  /** The documents of a query, up to the export's limit. */
  read: (query: Query) => Promise<QueryDocumentSnapshot[]>;
}

/** How each of these sections is read. */
export type Exporters<Name extends keyof Sections = keyof Sections> = {
  [One in Name]: (exporting: Exporting) => Promise<Sections[One]>;
};

/** Erases some of what is stored of a member, and resolves to false once nothing is left. */
export type Eraser = (
  uid: string,
  writes: WriteBatch,
  services: Services,
  addressHash: string | undefined,
) => Promise<boolean>;

/** A notice about a whole series can take 400 kB, and a commit 10 MiB. */
export const ERASED_AT_ONCE = 20;

export async function deleteSome(writes: WriteBatch, ...queries: Query[]): Promise<boolean> {
  const pages = queries.map((query) => query.select().limit(ERASED_AT_ONCE).get());
  const found = (await Promise.all(pages)).flatMap(({ docs }) => docs);
  for (const { ref } of found) writes.delete(ref);
  return found.length > 0;
}

function plain(value: unknown): unknown {
  if (value instanceof Timestamp) return value.toDate().toISOString();
  if (Array.isArray(value)) return value.map(plain);
  return typeof value === 'object' && value !== null ? plainRecord(value) : value;
}

function plainRecord(record: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, plain(value)]));
}

/** Stored documents as JSON, with their times in ISO form. */
export function asRecords(documents: QueryDocumentSnapshot[]): Record<string, unknown>[] {
  return documents.map((stored) => plainRecord({ id: stored.id, ...stored.data() }));
}
