import { holdsPlace, isWaiting } from '@domain/bookings/booking';
import type { Attendee } from '@/entities/booking/api/watch-attendee';

/** Those of a request that has come to no place, for which the door is told why. */
const UNPLACED = ['requested', 'declined', 'lapsed', 'turned-away'] as const;

export type CheckInResult =
  | (typeof UNPLACED)[number]
  | 'sending'
  | 'done'
  | 'already'
  | 'out'
  | 'waiting'
  | 'unbooked'
  | 'other-date'
  | 'called-off';

/** What the door is told. `markedHere` tells this page's own mark from one made before it. */
export function checkInResult(
  attendee: Pick<Attendee, 'status' | 'checkedInAt' | 'checkInUnsent'> | null,
  { today, calledOff, markedHere }: { today: boolean; calledOff: boolean; markedHere: boolean },
): CheckInResult {
  if (!today) return 'other-date';
  if (calledOff) return 'called-off';
  if (isWaiting(attendee)) return 'waiting';
  if (!holdsPlace(attendee)) return UNPLACED.find((one) => one === attendee?.status) ?? 'unbooked';
  if (!attendee.checkedInAt) return 'out';
  if (attendee.checkInUnsent) return 'sending';
  return markedHere ? 'done' : 'already';
}
