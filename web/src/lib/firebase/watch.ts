import type { DocumentSnapshot, QuerySnapshot } from 'firebase/firestore';
import {
  defer,
  filter,
  finalize,
  map,
  mergeMap,
  retry,
  shareReplay,
  tap,
  type Observable,
} from 'rxjs';
import { withoutBidiControls } from '@domain/input/visible-text';
import { trackReach } from '@/lib/connection';
import { PAGE_SIZE, type Page } from '@/lib/live/pages';
import type * as Firestore from './firestore';
import type { Query } from './query';

/** A schema, or a way to read a document that needs more than its data. */
type Reader<Value> =
  | { parse: (data: unknown) => Value }
  | {
      read: (snapshot: DocumentSnapshot) => Value;
      /** Once the server has answered, go on without it, so that own writes show with no signal. */
      worksOffline: boolean;
    };

const RETRY_MS = 5_000;

/** Once it has loaded, listeners open at once, which `switchMapOverlapping` relies on. */
const loaded = defer(() => import('./firestore')).pipe(retry({ delay: RETRY_MS }), shareReplay(1));

/** Only what the server has confirmed: an empty cache does not mean that there is nothing. */
function confirmed<Snapshot extends DocumentSnapshot | QuerySnapshot>(
  reader: Reader<unknown>,
  listen: (firestore: typeof Firestore) => Observable<Snapshot>,
): Observable<Snapshot> {
  const worksOffline = 'read' in reader && reader.worksOffline;
  return defer(() => {
    const reportReach = trackReach();
    let answered = false;
    // Without Firestore's code, a page is as out of date as without its server.
    reportReach(false);
    return loaded.pipe(
      tap(() => reportReach(true)),
      mergeMap(listen),
      filter(({ metadata }) => {
        const reached = !metadata.fromCache;
        reportReach(reached);
        answered ||= reached;
        return reached || (answered && worksOffline);
      }),
      finalize(() => reportReach(true)),
    );
  });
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
  path: string,
  reader: Reader<Value>,
): Observable<Value | null> {
  const snapshots = confirmed(reader, (firestore) => firestore.documentSnapshots(path));
  return snapshots.pipe(map((snapshot) => (snapshot.exists() ? read(snapshot, reader) : null)));
}

function watchFirst(
  count: number,
  matches: Query,
  reader: Reader<unknown>,
): Observable<QuerySnapshot> {
  return confirmed(reader, (firestore) => firestore.querySnapshots(matches, count));
}

export function watchList<Item>(
  matches: Query,
  reader: Reader<Item>,
  size: number,
): Observable<Item[]> {
  return watchFirst(size, matches, reader).pipe(
    map(({ docs }) => docs.map((each) => read(each, reader))),
  );
}

/** The first page of a query. It reads one document more, to know whether there is a next. */
export function watchPage<Item>(
  matches: Query,
  reader: Reader<Item>,
  firstSize = PAGE_SIZE,
  laterSize = firstSize,
): Observable<Page<Item>> {
  const pageOf = (rest: Query, size = laterSize): Observable<Page<Item>> =>
    watchFirst(size + 1, rest, reader).pipe(
      map(({ docs }) => {
        const last = docs.length > size ? docs[size - 1] : undefined;
        return {
          items: docs.slice(0, size).map((each) => read(each, reader)),
          next: last ? { key: last.ref.path, source: pageOf({ ...matches, after: last }) } : null,
        };
      }),
    );
  return pageOf(matches, firstSize);
}
