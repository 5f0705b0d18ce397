import { hasConfirmed, type Booking } from './booking';
import type { GroupState } from './commands';
import { placesLeft } from './group';
import { sameMoment } from './instant';

const total = (bookings: readonly Booking[]) => bookings.reduce((sum, one) => sum + one.places, 0);

/** Those whom the open question reached by mail and who have not answered, latest booking first. */
function unanswered({ group, bookings }: GroupState): Booking[] {
  const askedAt = group.question?.askedAt;
  if (!askedAt) return [];
  return [...bookings.values()]
    .filter((booking) => booking.status === 'booked' && booking.checkedInAt === null)
    .filter((booking) => sameMoment(booking.askedAt, askedAt) && booking.bookedAt <= askedAt)
    .filter((booking) => !hasConfirmed(booking, group))
    .sort((first, second) => second.bookedAt.getTime() - first.bookedAt.getTime());
}

/** The latest bookings that free this many places, without any that it could do without. */
function enoughFor(needed: number, candidates: readonly Booking[]): Booking[] | null {
  let picked: Booking[] = [];
  for (const booking of candidates) if (total(picked) < needed) picked.push(booking);
  if (total(picked) < needed) return null;
  for (const booking of picked.toReversed()) {
    if (total(picked) - booking.places >= needed) picked = picked.filter((one) => one !== booking);
  }
  return picked;
}

/** The unanswered bookings that must go for waiting parties to get in, and no others. */
export function bookingsToRelease(state: GroupState): Booking[] {
  let candidates = unanswered(state);
  let free = placesLeft(state.group);
  const released: Booking[] = [];
  for (const { places } of state.line.parties) {
    const picked = enoughFor(places - free, candidates);
    if (!picked) continue;
    released.push(...picked);
    candidates = candidates.filter((booking) => !picked.includes(booking));
    free += total(picked) - places;
  }
  // A large booking released for a later party may have made an earlier release needless.
  return released.toReversed().filter((booking) => {
    if (booking.places > free) return true;
    free -= booking.places;
    return false;
  });
}

/**
 * Whether a question mailed now leaves a fair time to answer: at least half of what was meant.
 * Whoever gets it later than that keeps their place.
 */
export function mailedInTime(question: { askedAt: Date; answerBy: Date }, now: Date): boolean {
  return 2 * now.getTime() <= question.askedAt.getTime() + question.answerBy.getTime();
}
