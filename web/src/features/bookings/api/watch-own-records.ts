import { combineLatest, map, of, type Observable } from 'rxjs';
import { removalSchema, type Booking } from '@domain/bookings/booking';
import type { ClubRole } from '@domain/clubs/membership';
import type { Group } from '@domain/groups/group';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { watchOwnBooking } from '@/entities/booking/api/watch-own-booking';
import { watchMembership } from '@/entities/club/api/watch-membership';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';

export interface Own {
  /** Null, too, once they have taken it off their lists. */
  booking: Booking | null;
  /** Whether the organiser has barred them from the group, or from its series. */
  removed: boolean;
  /** In the group's club. */
  role: ClubRole | null;
}

/** A member's own records of one group. */
export function watchOwn(
  { id, seriesId, clubId }: Pick<Group, 'id' | 'seriesId' | 'clubId'>,
  userId: string,
): Observable<Own> {
  // A series keeps one list for all its meetings, and letting someone back changes only that.
  const bars = seriesId && queryOf(QUERIES.ownRemoval, { userId }, DOCUMENTS.series(seriesId));

  return combineLatest([
    watchOwnBooking({ groupId: id, userId }),
    bars ? watchList(bars, removalSchema, 1) : of(null),
    clubId ? watchMembership(clubId, userId) : of(null),
  ]).pipe(
    map(([booking, barred, membership]) => ({
      booking: booking?.dismissed ? null : booking,
      removed: barred ? barred.length > 0 : booking?.status === 'removed',
      role: membership?.role ?? null,
    })),
  );
}
