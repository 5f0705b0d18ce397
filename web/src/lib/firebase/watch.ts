import {
  doc,
  limit,
  onSnapshot,
  query,
  startAfter,
  type DocumentSnapshot,
  type Firestore,
  type Query,
  type QuerySnapshot,
} from 'firebase/firestore';
import { trackReach } from '@/lib/connection';
import { PAGE_SIZE, type Page } from '@/lib/live/pages';
import { map, type Source } from '@/lib/live/source';

interface Schema<Value> {
  parse: (data: unknown) => Value;
}

const OPTIONS = { includeMetadataChanges: true };

/** Only what the server has confirmed: an empty cache does not mean that there is nothing. */
function confirmed<Snapshot extends DocumentSnapshot | QuerySnapshot>(
  snapshots: Source<Snapshot>,
): Source<Snapshot> {
  return (emit, fail) => {
    const reportReach = trackReach();
    const stop = snapshots((snapshot) => {
      reportReach(!snapshot.metadata.fromCache);
      if (!snapshot.metadata.fromCache) emit(snapshot);
    }, fail);
    return () => {
      stop();
      reportReach(true);
    };
  };
}

function parse<Value>(snapshot: DocumentSnapshot, schema: Schema<Value>): Value {
  return schema.parse({ ...snapshot.data(), id: snapshot.id });
}

/** A document, or null while it does not exist. */
export function watchDocument<Value>(
  firestore: Firestore,
  path: string,
  schema: Schema<Value>,
): Source<Value | null> {
  const snapshots = confirmed<DocumentSnapshot>((emit, fail) =>
    onSnapshot(doc(firestore, path), OPTIONS, emit, fail),
  );
  return map(snapshots, (snapshot) => (snapshot.exists() ? parse(snapshot, schema) : null));
}

function watchFirst(count: number, matches: Query): Source<QuerySnapshot> {
  return confirmed((emit, fail) => onSnapshot(query(matches, limit(count)), OPTIONS, emit, fail));
}

export function watchList<Item>(
  matches: Query,
  schema: Schema<Item>,
  size: number,
): Source<Item[]> {
  return map(watchFirst(size, matches), ({ docs }) => docs.map((each) => parse(each, schema)));
}

/** The first page of a query. It reads one document more, to know whether there is a next. */
export function watchPage<Item>(
  matches: Query,
  schema: Schema<Item>,
  size = PAGE_SIZE,
): Source<Page<Item>> {
  const pageOf = (rest: Query): Source<Page<Item>> =>
    map(watchFirst(size + 1, rest), ({ docs }) => {
      const last = docs.length > size ? docs[size - 1] : undefined;
      return {
        items: docs.slice(0, size).map((each) => parse(each, schema)),
        next: last
          ? { key: last.ref.path, source: pageOf(query(matches, startAfter(last))) }
          : null,
      };
    });
  return pageOf(matches);
}
