import type { Auth, User } from 'firebase/auth';
import { EMPTY, merge, Observable, of, switchMap } from 'rxjs';
import { isMember } from '@domain/clubs/membership';
import { readBrowsing } from '@domain/groups/browsing';
import type { FirstView } from '@domain/pages/first-view';
import type { ServerPage } from '@domain/pages/server-pages';
import { watchClub } from '@/entities/club/api/watch-club';
import { watchMembership } from '@/entities/club/api/watch-membership';
import { watchGroup, watchGroups } from '@/entities/group/api/watch-group';
import { watchOwn } from '@/features/bookings/api/watch-own-records';
import { watchAllGroups } from '@/features/browse/api/watch-all-groups';
import { watchFeatured } from '@/features/browse/api/watch-featured-groups';
import { watchDates } from '@/features/club-page/api/watch-dates';

const watchUser = (auth: Auth) =>
  new Observable<User | null>((all) => auth.onAuthStateChanged((user) => all.next(user)));

const LISTENERS: Partial<Record<ServerPage, (view: FirstView, auth: Auth) => Observable<unknown>>> =
  {
    home: ({ now }) => watchFeatured(now),

    'all-groups'({ list }) {
      const { sort } = readBrowsing(new URLSearchParams(window.location.search));
      return list ? watchAllGroups(sort) : EMPTY;
    },

    discover: ({ discover }) => watchGroups(discover?.dates?.items.map(({ id }) => id) ?? []),

    group({ group }, auth) {
      if (!group) return EMPTY;
      const own = watchUser(auth).pipe(
        switchMap((user) => (user ? watchOwn(group, user.uid) : EMPTY)),
      );
      return merge(watchGroup(group.id), own);
    },

    club({ club, now }, auth) {
      if (!club) return EMPTY;
      const dates = watchUser(auth).pipe(
        switchMap((user) => (user ? watchMembership(club.id, user.uid) : of(null))),
        switchMap((own) => watchDates(club.id, 'coming', now, isMember(own && own.role))),
      );
      return merge(watchClub(club.id), dates);
    },
  };

/**
 * Opens the first page's listeners while React is still taking it over. When the page opens the same
 * ones, they have their answers at once, and Firestore does not read twice. Returns what closes them.
 */
export function listenEarly(view: FirstView, auth: Auth): () => void {
  // The page meets the same failure, and shows it.
  const listening = LISTENERS[view.page]?.(view, auth).subscribe({ error: () => undefined });
  return () => listening?.unsubscribe();
}
