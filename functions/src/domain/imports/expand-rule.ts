import { RRuleTemporal } from 'rrule-temporal';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { DAY, HOUR } from '../time/instant';
import { readStamp, wallIn, type Stamp, type Wall } from './stamps';

/** The library throws past these, which bounds the work for one window. */
const CAPS = { maxIterations: 10_000, maxCandidateEvaluations: 10_000, cache: false };

/** A rule that is too dense for the horizon gets a nearer one. */
const WINDOWS = [LIMITS.importHorizonDays * DAY, 5 * DAY, 2 * HOUR];

const UNTIL = /(?:^|;)UNTIL=([^;]*)/;

const tidy = (rule: string) => rule.toUpperCase().replace(/\s/g, '');

/** The last time that a rule allows, on the clocks of its zone. */
export function lastOf(rule: string, zone: string): Wall {
  const until = UNTIL.exec(tidy(rule))?.[1];
  if (until === undefined) return Infinity;
  const stamp = readStamp(until, null);
  return stamp.allDay ? stamp.wall + DAY - 1 : wallIn(stamp, zone);
}

function parse(rule: string, { wall }: Stamp): RRuleTemporal {
  // On the clocks alone, so that a time which they skip once keeps its date.
  const start = new Date(wall).toISOString().replace(/[-:]|\.\d+/g, '');
  const parts = tidy(rule).replace(UNTIL, '').replace(/^;/, '');
  try {
    return new RRuleTemporal({ rruleString: `DTSTART:${start}\nRRULE:${parts}`, ...CAPS });
  } catch {
    throw new Refusal(
      'invalid-input',
      phrase('imports.problem.badRule', { rule: rule.slice(0, 80) }),
    );
  }
}

function between(rule: RRuleTemporal, first: Wall, last: Wall): Wall[] | null {
  try {
    return rule.between(new Date(first), new Date(last), true).map((one) => one.epochMilliseconds);
  } catch {
    return null;
  }
}

/**
 * A rule's times from `from` to the horizon, and whether it goes on after that. Throws a Refusal
 * for one that cannot be read or worked out.
 */
export function expandRule(
  rule: string,
  start: Stamp,
  from: Wall,
  last: Wall,
): { walls: Wall[]; goesOn: boolean } {
  const parsed = parse(rule, start);
  const first = Math.max(from, start.wall);
  for (const window of WINDOWS) {
    const horizon = first + window - 1;
    const walls = between(parsed, first, Math.min(horizon, last));
    if (!walls) continue;
    // Null means too many to list, and so that there are some.
    const further =
      last > horizon ? between(parsed, horizon + 1, Math.min(horizon + window, last)) : [];
    return { walls, goesOn: further?.length !== 0 };
  }
  throw new Refusal('invalid-input', phrase('imports.problem.hardRule'));
}
