import type { Observable } from 'rxjs';
import { groupSchema, type Group } from '@domain/groups/group';
import { LIMITS } from '@domain/limits';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import { PAGE_SIZE, type Page } from '@/lib/live/pages';

const LISTS = {
  coming: { all: QUERIES.clubDates, open: QUERIES.publicClubDates, size: PAGE_SIZE },
  past: { all: QUERIES.clubPastDates, open: QUERIES.publicClubPastDates, size: LIMITS.pastDates },
};

/** A club's dates that start after a moment, or the rest. Only a member may ask for those `inside`. */
export function watchDates(
  clubId: string,
  when: 'coming' | 'past',
  startsAt: Date,
  inside: boolean,
): Observable<Page<Group>> {
  const { all, open, size } = LISTS[when];
  const shown = { clubId, hidden: false, startsAt };
  const dates = inside ? queryOf(all, shown) : queryOf(open, { ...shown, visibility: 'public' });
  return watchPage(dates, groupSchema, size);
}
