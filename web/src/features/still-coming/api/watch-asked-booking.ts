import { defer, map, of, switchMap, type Observable } from 'rxjs';
import { watchGroup } from '@/entities/group/api/watch-group';
import { ifDenied } from '@/lib/live/operators';
import { getAskedBooking, type AskedBooking } from './get-asked-booking';

/** A link cannot listen to its booking. But a place never goes without a change to the group. */
export function watchAskedBooking(token: string): Observable<AskedBooking> {
  const loaded = defer(() => getAskedBooking(token));
  return loaded.pipe(
    switchMap((first) => {
      // Giving up the place can close a members-only group, which the page must still name.
      const again = loaded.pipe(map((booking) => ({ group: first.group, ...booking })));
      return watchGroup(first.groupId).pipe(
        map((group) => group !== null),
        ifDenied(true),
        switchMap((exists) => (exists ? again : of(first))),
      );
    }),
  );
}
