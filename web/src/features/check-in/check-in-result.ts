import { holdsPlace, isWaiting } from '@domain/bookings/booking';
import type { Attendee } from '@/entities/booking/api/watch-attendee';

export type CheckInResult =
  'sending' | 'done' | 'already' | 'out' | 'waiting' | 'unbooked' | 'other-date' | 'called-off';

/** What the door is told. `markedHere` tells this page's own mark from one made before it. */
export function checkInResult(
  attendee: Pick<Attendee, 'status' | 'checkedInAt' | 'unsent'> | null,
  { today, calledOff, markedHere }: { today: boolean; calledOff: boolean; markedHere: boolean },
): CheckInResult {
  if (!today) return 'other-date';
  if (calledOff) return 'called-off';
  if (isWaiting(attendee)) return 'waiting';
  if (!holdsPlace(attendee)) return 'unbooked';
  if (!attendee.checkedInAt) return 'out';
  if (attendee.unsent) return 'sending';
  return markedHere ? 'done' : 'already';
}
