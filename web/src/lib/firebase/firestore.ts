// Firestore's code is a fifth of all, and React takes a page over without it. So listeners wait
// for this file in watch.ts, and only what writes to Firestore imports it outright.
import { getApp } from 'firebase/app';
import {
  collection,
  collectionGroup,
  connectFirestoreEmulator,
  doc,
  initializeFirestore,
  limit,
  memoryEagerGarbageCollector,
  memoryLocalCache,
  onSnapshot,
  orderBy,
  query,
  startAfter,
  where,
  type DocumentSnapshot,
  type Firestore,
  type Query as BuiltQuery,
  type QuerySnapshot,
} from 'firebase/firestore';
import { defer, finalize, Observable, shareReplay } from 'rxjs';
import { emulatorOf } from './emulators';
import type { Query } from './query';

const OPTIONS = { includeMetadataChanges: true };

let opened: Firestore | undefined;

function open(): Firestore {
  const app = getApp();
  // A document is forgotten with its last listener, so none is left for the next to sign in.
  const firestore = initializeFirestore(app, {
    localCache: memoryLocalCache({ garbageCollector: memoryEagerGarbageCollector() }),
  });
  const emulator = emulatorOf(app, 'firestore');
  if (emulator) connectFirestoreEmulator(firestore, emulator.host, emulator.port);
  return firestore;
}

export function database(): Firestore {
  return (opened ??= open());
}

/** Firestore's own query for the first `count` matches. */
export function buildQuery({ shape, values, parent, after }: Query, count: number): BuiltQuery {
  const documents = shape.collectionGroup
    ? collectionGroup(database(), shape.collection)
    : collection(database(), parent ? `${parent}/${shape.collection}` : shape.collection);
  return query(
    documents,
    ...Object.entries(shape.filters).map(([field, is]) => where(field, is, values[field])),
    ...(shape.order ? [orderBy(...shape.order)] : []),
    ...(after ? [startAfter(after)] : []),
    limit(count),
  );
}

const listening = new Map<string, Observable<unknown>>();

/**
 * Firestore shares equal listeners too, but tells a newcomer in a later task, which costs the page
 * a render with nothing new. This way it hears the latest at once.
 */
function shared<Snapshot>(key: string, source: Observable<Snapshot>): Observable<Snapshot> {
  return defer(() => {
    const snapshots =
      listening.get(key) ??
      source.pipe(
        finalize(() => listening.delete(key)),
        shareReplay({ bufferSize: 1, refCount: true }),
      );
    listening.set(key, snapshots);
    return snapshots as Observable<Snapshot>;
  });
}

export function documentSnapshots(path: string): Observable<DocumentSnapshot> {
  return shared(path, new Observable((to) => onSnapshot(doc(database(), path), OPTIONS, to)));
}

export function querySnapshots(matches: Query, count: number): Observable<QuerySnapshot> {
  const source = new Observable<QuerySnapshot>((to) =>
    onSnapshot(buildQuery(matches, count), OPTIONS, to),
  );
  // A later page starts after a snapshot, which makes no key.
  return matches.after ? source : shared(JSON.stringify([matches, count]), source);
}
