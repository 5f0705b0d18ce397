import type { Auth, User } from 'firebase/auth';
import { EMPTY, merge, Observable, of, switchMap } from 'rxjs';
import { isMember } from '@domain/clubs/membership';
import { readBrowsing } from '@domain/groups/browsing';
import type { FirstView } from '@domain/pages/first-view';
import type { ServerPage } from '@domain/pages/server-pages';
import { watchClub } from '@/entities/club/api/watch-club';
import { watchMembership } from '@/entities/club/api/watch-membership';
import { watchGroup } from '@/entities/group/api/watch-group';
import { watchOwn } from '@/features/bookings/api/watch-own-records';
import { watchAllGroups } from '@/features/browse/api/watch-all-groups';
import { watchFeatured } from '@/features/browse/api/watch-featured-groups';
import { watchDates } from '@/features/club-page/api/watch-dates';
import type { Firebase } from '@/lib/firebase/connect';

const watchUser = (auth: Auth) =>
  new Observable<User | null>((all) => auth.onAuthStateChanged((user) => all.next(user)));

const LISTENERS: Partial<
  Record<ServerPage, (firebase: Firebase, view: FirstView) => Observable<unknown>>
> = {
  home: ({ firestore }, { now }) => watchFeatured(firestore, now),

  'all-groups'({ firestore }, { list }) {
    const { sort } = readBrowsing(new URLSearchParams(window.location.search));
    return list ? watchAllGroups(firestore, sort) : EMPTY;
  },

  group({ auth, firestore }, { group }) {
    if (!group) return EMPTY;
    const own = watchUser(auth).pipe(
      switchMap((user) => (user ? watchOwn(firestore, group, user.uid) : EMPTY)),
    );
    return merge(watchGroup(firestore, group.id), own);
  },

  club({ auth, firestore }, { club, now }) {
    if (!club) return EMPTY;
    const dates = watchUser(auth).pipe(
      switchMap((user) => (user ? watchMembership(firestore, club.id, user.uid) : of(null))),
      switchMap((own) => watchDates(firestore, club.id, 'coming', now, isMember(own && own.role))),
    );
    return merge(watchClub(firestore, club.id), dates);
  },
};

/**
 * Opens the first page's listeners while its code is still loading. When the page opens the same
 * ones, they have their answers at once, and Firestore does not read twice. Returns what closes them.
 */
export function listenEarly(firebase: Firebase, view: FirstView): () => void {
  // The page meets the same failure, and shows it.
  const listening = LISTENERS[view.page]?.(firebase, view).subscribe({ error: () => undefined });
  return () => listening?.unsubscribe();
}
