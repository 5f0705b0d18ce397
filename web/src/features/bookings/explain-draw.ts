import { holdsPlace, isWaiting } from '@domain/bookings/booking';
import { countsForTurns } from '@domain/bookings/turns';
import type { Translate } from '@domain/language/messages';
import type { BookedGroup } from './arrange-bookings';

/** How a booking fared in the draw, why, and what follows. Null if that does not explain where it stands. */
export function explainDraw(
  { group, booking }: BookedGroup,
  t: Translate,
): { rank: string; why: string } | null {
  const { draw } = booking;
  if (!draw || draw.rebooked || !group.draw) return null;
  const rank = t('gettingIn.result.rank', { rank: draw.rank, entrants: group.draw.entrants });
  const { missed, left, result } = draw;
  const tooFew = result !== 'booked' && left > 0 && t('gettingIn.result.tooFewLeft', { left });
  const explained = (...sentences: (string | false)[]) => ({
    rank,
    why: sentences.filter(Boolean).join(' '),
  });
  if (!countsForTurns(group)) return explained(tooFew, t('gettingIn.result.byLot'));

  const placed = result === 'booked' ? 'won' : 'placedSince';
  const unplaced = isWaiting(booking) ? 'waitlisted' : 'turned-away';
  const nextTime = t(`gettingIn.result.nextTime.${holdsPlace(booking) ? placed : unplaced}`);
  return explained(t('gettingIn.result.why', { missed }), tooFew, nextTime);
}
