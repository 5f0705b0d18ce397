import { phrase } from '../../domain/language/phrase';
import { TooMany } from '../../domain/refusal';
import { addTime, MINUTE } from '../../domain/time/instant';

/** Calls a minute. One network address may be a whole hall's Wi-Fi. */
const MOST_CALLS = { member: 300, token: 300, visitor: 1_000 } as const;
/** Of all visitors together, because a client can forge its address. */
const MOST_VISITOR_CALLS = 6_000;

/** A member by uid, the holder of a valid secret link by its token, a visitor by address. */
export interface Client {
  kind: keyof typeof MOST_CALLS;
  id: string;
}

/** Counts a call, and throws a Refusal past the limit. A refused call is not counted. */
export type Throttle = (client: Client) => void;

/**
 * Counts in this instance's memory: a counter in Firestore would double the cost of a booking.
 * The limit of the whole site is therefore this times its few instances.
 */
export function throttlePerMinute(now: () => Date): Throttle {
  const counts = new Map<string, number>();
  let visitorCalls = 0;
  let until = new Date(0);

  return ({ kind, id }) => {
    const time = now();
    if (time >= until) {
      counts.clear();
      visitorCalls = 0;
      until = addTime(time, MINUTE);
    }
    const key = `${kind} ${id}`;
    const count = counts.get(key) ?? 0;
    if (count >= MOST_CALLS[kind]) {
      const most = MOST_CALLS[kind];
      throw new TooMany(phrase('refusals.limits.requests', { most }), until, time);
    }
    if (kind === 'visitor') {
      if (visitorCalls >= MOST_VISITOR_CALLS) {
        throw new TooMany(phrase('refusals.limits.allVisitors'), until, time);
      }
      visitorCalls += 1;
    }
    counts.set(key, count + 1);
  };
}
