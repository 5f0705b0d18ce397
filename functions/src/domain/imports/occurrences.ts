import { phrase, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { DAY, MINUTE } from '../time/instant';
import { firstValue, type Component } from './calendar-lines';
import { startOf, stampsOf, type Entry } from './entry';
import { expandRule, lastOf } from './expand-rule';
import { dateOf, timeOf, wallIn, type Stamp, type Wall } from './stamps';
import type { FindZone } from './zone-names';

/** What reading one file needs throughout. */
export interface Reading {
  /** For times that name no zone of their own. */
  zone: string;
  findZone: FindZone;
  /** Dates before this are left out. */
  from: Stamp;
  /** False once the time for working out repeats is used up. */
  hasTime: () => boolean;
}

/** One date of an entry. */
export interface Occurrence {
  entry: Entry;
  /** The event that describes it: the entry's main one, or a change. */
  event: Component;
  /** Null if the file gives none that can be read. */
  start: Stamp | null;
  /** Where the repeat put it, before any move. Null if it does not repeat. */
  planned: Stamp | null;
  /** Tells it from the other dates of its entry. */
  name: string;
  /** Whether the entry has further dates, which are not listed. */
  cut?: boolean;
  problem?: Phrase;
}

/** The zone in which an entry's dates are shown. UTC says nothing of where people meet. */
export function shownZone({ zone }: Stamp, reading: Reading): string {
  return zone === null || zone === 'UTC' ? reading.zone : zone;
}

/** The first time that is wanted, on the clocks that a stamp is written in. */
function fromFor(stamp: Stamp, reading: Reading): Wall {
  const from = { ...reading.from, zone: reading.from.zone ?? shownZone(stamp, reading) };
  return wallIn(from, stamp.zone ?? reading.zone);
}

/** Zones are less than two days apart, so most dates are judged without the slow conversion. */
function isComing(stamp: Stamp, reading: Reading): boolean {
  const ahead = stamp.wall - reading.from.wall;
  return Math.abs(ahead) > 2 * DAY ? ahead > 0 : stamp.wall >= fromFor(stamp, reading);
}

function mustHaveTime({ hasTime }: Reading): void {
  if (!hasTime()) throw new Refusal('invalid-input', phrase('imports.problem.noTime'));
}

/** The time or whole day of a repeat that an exception or a change names. */
function named(stamp: Stamp, start: Stamp, reading: Reading): Stamp {
  if (stamp.allDay) return stamp;
  // Outlook names a whole day by its midnight, in some zone.
  if (start.allDay) {
    const day = stamp.zone === 'UTC' ? Math.round(stamp.wall / DAY) : Math.floor(stamp.wall / DAY);
    return { ...start, wall: day * DAY };
  }
  if (stamp.zone !== start.zone) mustHaveTime(reading);
  return { ...start, wall: wallIn(stamp, start.zone ?? reading.zone) };
}

const label = ({ wall, allDay }: Stamp) => dateOf(wall) + (allDay ? '' : ` ${timeOf(wall)}`);

/** The coming times of an event that repeats, without those that are left out or changed. */
function repeats(main: Component, { changes }: Entry, start: Stamp, reading: Reading) {
  const { findZone } = reading;
  const recent = (event: Component, name: string) =>
    stampsOf(event, name, findZone)
      .filter(({ wall }) => wall > reading.from.wall - 3 * DAY)
      .map((stamp) => named(stamp, start, reading));

  const from = fromFor(start, reading);
  const rules = (main.properties.get('rrule') ?? []).flatMap(({ values: [rule = ''] }) => {
    const last = lastOf(rule, start.zone ?? reading.zone);
    if (last < from) return [];
    mustHaveTime(reading);
    return expandRule(rule, start, from, last);
  });
  const added = recent(main, 'rdate').map(
    ({ wall, allDay }) => wall + (allDay ? start.wall % DAY : 0),
  );
  const taken = [recent(main, 'exdate'), ...changes.map((one) => recent(one, 'recurrence-id'))];
  const gone = new Set(taken.flat().map(label));
  const all = [start.wall, ...added, ...rules.flatMap(({ walls }) => walls)];
  const walls = [...new Set(all.map((wall) => wall - (wall % MINUTE)))]
    .filter((wall) => wall >= from)
    .sort((one, other) => one - other)
    .filter((wall) => !gone.has(dateOf(wall)) && !gone.has(label({ ...start, wall })));
  const cut = walls.length > LIMITS.importRuleDates || rules.some(({ goesOn }) => goesOn);
  return { walls: walls.slice(0, LIMITS.importRuleDates), cut };
}

/** The changes that hold for "this and all later ones", with how far each moves them. Latest first. */
function lastingChanges({ changes }: Entry, start: Stamp, reading: Reading) {
  return changes
    .filter(({ properties }) => properties.get('recurrence-id')?.[0]?.range)
    .map((event) => {
      const [since = start] = stampsOf(event, 'recurrence-id', reading.findZone);
      const { wall } = named(since, start, reading);
      const moved = named(startOf(event, reading.findZone), start, reading).wall;
      return { event, since: wall, shift: moved - wall };
    })
    .sort((one, other) => other.since - one.since);
}

function ofMain(main: Component, entry: Entry, reading: Reading): Occurrence[] {
  const start = startOf(main, reading.findZone);
  if (!firstValue(main, 'rrule') && !firstValue(main, 'rdate') && entry.changes.length === 0) {
    return isComing(start, reading) ? [{ entry, event: main, start, planned: null, name: '' }] : [];
  }
  const { walls, cut } = repeats(main, entry, start, reading);
  const lasting = lastingChanges(entry, start, reading);
  return walls.map((wall, at) => {
    const { event = main, shift = 0 } = lasting.find(({ since }) => since < wall) ?? {};
    const planned = { ...start, wall: wall + shift };
    // By its day if it can be, so that a new time in the old calendar makes no second date here.
    const sameDay = dateOf(walls[at - 1] ?? 0) === dateOf(wall);
    const name = sameDay ? label({ ...start, wall }) : dateOf(wall);
    return { entry, event, start: planned, planned, name, cut: cut && at === walls.length - 1 };
  });
}

function ofChange(event: Component, entry: Entry, reading: Reading): Occurrence[] {
  const [replaced] = stampsOf(event, 'recurrence-id', reading.findZone);
  if (!replaced) return [];
  const moved = event.properties.has('dtstart') ? startOf(event, reading.findZone) : null;
  if (!isComing(moved ?? replaced, reading)) return [];
  const usual = entry.main ? startOf(entry.main, reading.findZone) : (moved ?? replaced);
  const planned = named(replaced, usual, reading);
  // A change that is written in UTC is shown in the zone of its repeat.
  const start =
    moved?.zone === 'UTC' && usual.zone ? named(moved, usual, reading) : (moved ?? planned);
  return [{ entry, event, start, planned, name: dateOf(planned.wall) }];
}

/** An entry's coming dates. An event that cannot be worked out gives one, which says why. */
export function occurrencesOf(entry: Entry, reading: Reading): Occurrence[] {
  const { main, changes } = entry;
  return [...(main ? [main] : []), ...changes].flatMap((event, at) => {
    try {
      return (event === main ? ofMain : ofChange)(event, entry, reading);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { entry, event, start: null, planned: null, name: String(at), problem: error.reason };
    }
  });
}
