import {
  onSnapshot,
  type DocumentSnapshot,
  type Query,
  type QuerySnapshot,
} from 'firebase/firestore';
import { trackReach } from '@/lib/connection';
import type { Source } from '@/lib/live/source';

/**
 * Waits for the server's first answer, and from then on carries on without it: this browser's
 * own writes show at once, signal or none.
 */
export function onceAnswered<Snapshot extends DocumentSnapshot | QuerySnapshot>(
  snapshots: Source<Snapshot>,
): Source<Snapshot> {
  return (emit, fail) => {
    const reportReach = trackReach();
    let answered = false;
    const stop = snapshots((snapshot) => {
      const { fromCache } = snapshot.metadata;
      reportReach(!fromCache);
      answered ||= !fromCache;
      if (answered) emit(snapshot);
    }, fail);
    return () => {
      stop();
      reportReach(true);
    };
  };
}

export function watchSnapshots(matches: Query): Source<QuerySnapshot> {
  return onceAnswered((emit, fail) =>
    onSnapshot(matches, { includeMetadataChanges: true }, emit, fail),
  );
}
