import { after, MINUTE } from '../domain/instant';
import { TooMany } from '../domain/refusal';

const MEMBER_CALLS = 300;
const CROWD_CALLS = 6_000;

/** Those who are not signed in are counted together, because a client's address can be forged. */
export const VISITORS = Symbol('visitors');
export const LINK_HOLDERS = Symbol('link holders');

/** Counts a call by a member's uid, or by a crowd, and throws a Refusal past the limit. */
export type Throttle = (who: string | symbol) => void;

/**
 * Counts in this instance's memory: a counter in Firestore would double the cost of a booking.
 * The limit of the whole site is therefore this times its few instances.
 */
export function throttlePerMinute(now: () => Date): Throttle {
  const counts = new Map<string | symbol, number>();
  let until = new Date(0);

  return (who) => {
    const time = now();
    if (time >= until) {
      counts.clear();
      until = after(time, MINUTE);
    }
    const count = counts.get(who) ?? 0;
    if (typeof who === 'string' && count >= MEMBER_CALLS) {
      throw new TooMany(`The limit is ${MEMBER_CALLS} requests a minute.`, until, time);
    }
    if (count >= CROWD_CALLS) throw new TooMany('The site is very busy.', until, time);
    counts.set(who, count + 1);
  };
}
