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
import { withoutBidiControls } from '@domain/input/visible-text';
import { trackReach } from '@/lib/connection';
import { PAGE_SIZE, type Page } from '@/lib/live/pages';
import { map, type Source } from '@/lib/live/source';

/** A schema, or a way to read a document that needs more than its data. */
type Reader<Value> =
  | { parse: (data: unknown) => Value }
  | {
      read: (snapshot: DocumentSnapshot) => Value;
      /** Once the server has answered, go on without it, so that own writes show with no signal. */
      worksOffline: boolean;
    };

const OPTIONS = { includeMetadataChanges: true };

/** Only what the server has confirmed: an empty cache does not mean that there is nothing. */
function confirmed<Snapshot extends DocumentSnapshot | QuerySnapshot>(
  reader: Reader<unknown>,
  snapshots: Source<Snapshot>,
): Source<Snapshot> {
  const worksOffline = 'read' in reader && reader.worksOffline;
  return (emit, fail) => {
    const reportReach = trackReach();
    let answered = false;
    const stop = snapshots((snapshot) => {
      const reached = !snapshot.metadata.fromCache;
      reportReach(reached);
      answered ||= reached;
      if (reached || (answered && worksOffline)) emit(snapshot);
    }, fail);
    return () => {
      stop();
      reportReach(true);
    };
  };
}

/** Text that was stored before the server dropped them could still reverse a sentence around it. */
function withoutOverrides(data: object = {}): object {
  return Object.fromEntries(
    Object.entries(data).map(([name, value]: [string, unknown]) => [
      name,
      typeof value === 'string' ? withoutBidiControls(value) : value,
    ]),
  );
}

function read<Value>(snapshot: DocumentSnapshot, reader: Reader<Value>): Value {
  return 'read' in reader
    ? reader.read(snapshot)
    : reader.parse({ ...withoutOverrides(snapshot.data()), id: snapshot.id });
}

/** A document, or null while it does not exist. */
export function watchDocument<Value>(
  firestore: Firestore,
  path: string,
  reader: Reader<Value>,
): Source<Value | null> {
  const snapshots = confirmed<DocumentSnapshot>(reader, (emit, fail) =>
    onSnapshot(doc(firestore, path), OPTIONS, emit, fail),
  );
  return map(snapshots, (snapshot) => (snapshot.exists() ? read(snapshot, reader) : null));
}

function watchFirst(count: number, matches: Query, reader: Reader<unknown>): Source<QuerySnapshot> {
  return confirmed(reader, (emit, fail) =>
    onSnapshot(query(matches, limit(count)), OPTIONS, emit, fail),
  );
}

export function watchList<Item>(
  matches: Query,
  reader: Reader<Item>,
  size: number,
): Source<Item[]> {
  return map(watchFirst(size, matches, reader), ({ docs }) =>
    docs.map((each) => read(each, reader)),
  );
}

/** The first page of a query. It reads one document more, to know whether there is a next. */
export function watchPage<Item>(
  matches: Query,
  reader: Reader<Item>,
  size = PAGE_SIZE,
): Source<Page<Item>> {
  const pageOf = (rest: Query): Source<Page<Item>> =>
    map(watchFirst(size + 1, rest, reader), ({ docs }) => {
      const last = docs.length > size ? docs[size - 1] : undefined;
      return {
        items: docs.slice(0, size).map((each) => read(each, reader)),
        next: last
          ? { key: last.ref.path, source: pageOf(query(matches, startAfter(last))) }
          : null,
      };
    });
  return pageOf(matches);
}
