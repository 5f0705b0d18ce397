import { readBrowsing } from '@domain/groups/browsing';
import type { FirstView } from '@domain/pages/first-view';
import { watchGroup } from '@/entities/group/api/watch-group';
import { watchOwn } from '@/features/bookings/api/watch-own';
import { watchAllGroups, watchFeatured } from '@/features/browse/api/watch-groups';
import type { Firebase } from '@/lib/firebase/connect';
import type { Source } from '@/lib/live/source';
import { paths } from '@/lib/paths';

/**
 * Opens the first page's listeners while its code is still loading. When the page opens the same
 * ones, they have their answers at once, and Firestore does not read twice. Returns what closes them.
 */
export function listenEarly(
  { auth, firestore }: Firebase,
  { group, list, now }: FirstView,
): () => void {
  const ignore = (): void => undefined;
  const stops: (() => void)[] = [];
  const open = (source: Source<unknown>): void => void stops.push(source(ignore, ignore));

  if (group) {
    open(watchGroup(firestore, group.id));
    stops.push(
      auth.onAuthStateChanged((user) => {
        if (user) open(watchOwn(firestore, group, user.uid));
      }),
    );
  } else if (list) {
    const { pathname, search } = window.location;
    const browsing = readBrowsing(new URLSearchParams(search));
    open(
      pathname === paths.home ? watchFeatured(firestore, now) : watchAllGroups(firestore, browsing),
    );
  }
  return () => stops.forEach((stop) => stop());
}
