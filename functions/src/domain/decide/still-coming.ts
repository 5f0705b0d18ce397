import { hasConfirmed, holdsPlace, type Booking } from '../bookings/booking';
import { placesLeft, type Group } from '../groups/group';
import { HOUR, sameMoment } from '../time/instant';
import type { GroupState } from './commands';

const total = (bookings: readonly Booking[]) => bookings.reduce((sum, one) => sum + one.places, 0);

/** Those whom the open question reached by mail and who have not answered, latest booking first. */
function unanswered({ group, bookings }: GroupState): Booking[] {
  const askedAt = group.question?.askedAt;
  if (!askedAt) return [];
  return [...bookings.values()]
    .filter((booking) => holdsPlace(booking) && booking.checkedInAt === null)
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

// Nobody loses a place because the site ran late: each step needs half its planned time left.

type Plan = Pick<Group, 'startsAt' | 'reconfirmHoursBefore'>;

const halfIsLeft = (planned: number, until: Date, now: Date) =>
  until.getTime() - now.getTime() >= planned / 2;

export function canStillAsk(plan: Plan, now: Date): boolean {
  return halfIsLeft(plan.reconfirmHoursBefore * HOUR, plan.startsAt, now);
}

/** Whoever gets the question later than this keeps their place. */
export function mailedInTime(plan: Plan, { answerBy }: { answerBy: Date }, now: Date): boolean {
  return halfIsLeft((plan.reconfirmHoursBefore * HOUR) / 2, answerBy, now);
}

/** Any later, those waiting would have too little time to make use of a place. */
export function canStillRelease(plan: Plan, { answerBy }: { answerBy: Date }, now: Date): boolean {
  return halfIsLeft(plan.startsAt.getTime() - answerBy.getTime(), plan.startsAt, now);
}
