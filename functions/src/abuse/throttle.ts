import { after, MINUTE } from '../domain/instant';
import { TooMany } from '../domain/refusal';

const MEMBER_CALLS = 300;
const VISITOR_CALLS = 6_000;

/** Counts a call by a member, or by visitors together, and throws a Refusal past the limit. */
export type Throttle = (uid: string | null) => void;

/**
 * Counts in this instance's memory: a counter in Firestore would double the cost of a booking.
 * The limit of the whole site is therefore this times its few instances.
 */
export function throttlePerMinute(now: () => Date): Throttle {
  const counts = new Map<string | null, number>();
  let until = new Date(0);

  return (uid) => {
    const time = now();
    if (time >= until) {
      counts.clear();
      until = after(time, MINUTE);
    }
    const count = counts.get(uid) ?? 0;
    if (uid !== null && count >= MEMBER_CALLS) {
      throw new TooMany(`The limit is ${MEMBER_CALLS} requests a minute.`, until, time);
    }
    if (count >= VISITOR_CALLS) throw new TooMany('The site is very busy.', until, time);
    counts.set(uid, count + 1);
  };
}
