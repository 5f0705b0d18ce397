import { Subscription, type Observable } from 'rxjs';
import { readBrowsing } from '@domain/groups/browsing';
import type { FirstView } from '@domain/pages/first-view';
import { watchGroup, watchGroups } from '@/entities/group/api/watch-group';
import { watchOwn } from '@/features/bookings/api/watch-own-records';
import { watchAllGroups } from '@/features/browse/api/watch-all-groups';
import { watchFeatured } from '@/features/browse/api/watch-featured-groups';
import type { Firebase } from '@/lib/firebase/connect';
import { paths } from '@/lib/paths';

/**
 * Opens the first page's listeners while its code is still loading. When the page opens the same
 * ones, they have their answers at once, and Firestore does not read twice. Returns what closes them.
 */
export function listenEarly(
  { auth, firestore }: Firebase,
  { group, list, now }: FirstView,
): () => void {
  const listeners = new Subscription();
  // The page meets the same failure, and shows it.
  const open = (source: Observable<unknown>): void =>
    listeners.add(source.subscribe({ error: () => undefined }));

  if (group) {
    open(watchGroup(firestore, group.id));
    listeners.add(
      auth.onAuthStateChanged((user) => {
        if (user) open(watchOwn(firestore, group, user.uid));
      }),
    );
  } else if (list) {
    const { pathname, search } = window.location;
    const browsing = readBrowsing(new URLSearchParams(search));
    if (pathname === paths.home) open(watchFeatured(firestore, now));
    else if (!browsing.search) open(watchAllGroups(firestore, browsing.sort));
    else
      open(
        watchGroups(
          firestore,
          list.groups.map(({ id }) => id),
        ),
      );
  }
  return () => listeners.unsubscribe();
}
