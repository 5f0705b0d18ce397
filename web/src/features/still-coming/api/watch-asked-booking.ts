import type { Firestore } from 'firebase/firestore';
import { defer, of, switchMap, type Observable } from 'rxjs';
import { watchGroupIfOpen } from '@/entities/group/api/watch-group';
import { getAskedBooking, type AskedBooking } from './get-asked-booking';

/** A link cannot listen to its booking. But a place never goes without a change to the group. */
export function watchAskedBooking(firestore: Firestore, token: string): Observable<AskedBooking> {
  const loaded = defer(() => getAskedBooking(token));
  return loaded.pipe(
    switchMap((first) =>
      watchGroupIfOpen(firestore, first.groupId).pipe(
        switchMap((group) => (group ? loaded : of(first))),
      ),
    ),
  );
}
