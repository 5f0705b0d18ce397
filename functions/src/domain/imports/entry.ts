import { Temporal } from 'temporal-polyfill';
import { groupBy } from '../group-by';
import { phrase } from '../language/phrase';
import { Refusal } from '../refusal';
import { DAY, MINUTE } from '../time/instant';
import { firstValue, type Component } from './calendar-lines';
import { momentAt, readStamp, type Stamp } from './stamps';
import type { FindZone } from './zone-names';

/** Every date that the properties of this name give. Throws a Refusal for a bad one. */
export function stampsOf({ properties }: Component, name: string, findZone: FindZone): Stamp[] {
  return (properties.get(name) ?? []).flatMap(({ zoneName, values }) =>
    values
      .filter((value) => value.trim() !== '')
      // An RDATE may be a period.
      .map((value) => readStamp(value.replace(/\/.*/, ''), zoneName ? findZone(zoneName) : null)),
  );
}

export function startOf(event: Component, findZone: FindZone): Stamp {
  const [start] = stampsOf(event, 'dtstart', findZone);
  if (!start) throw new Refusal('invalid-input', phrase('imports.problem.noStart'));
  // Outlook can write a whole day as the midnights of its zone.
  const wholeDay = firstValue(event, 'x-microsoft-cdo-alldayevent')?.toUpperCase() === 'TRUE';
  return wholeDay && start.wall % DAY === 0 ? { ...start, zone: null, allDay: true } : start;
}

function minutesIn(duration: string): number {
  try {
    return Temporal.Duration.from(duration).total({ unit: 'minute', relativeTo: '2000-01-01' });
  } catch {
    throw new Refusal(
      'invalid-input',
      phrase('imports.problem.badDate', { text: duration.slice(0, 40) }),
    );
  }
}

/** Null if the file gives it no length. Throws a Refusal if it ends before it starts. */
export function minutesOf(event: Component, zone: string, findZone: FindZone): number | null {
  const start = startOf(event, findZone);
  const [end] = stampsOf(event, 'dtend', findZone);
  const duration = firstValue(event, 'duration');
  const moment = (stamp: Stamp) =>
    start.allDay ? stamp.wall : momentAt(stamp.wall, stamp.zone ?? start.zone ?? zone);
  const minutes = end ? (moment(end) - moment(start)) / MINUTE : duration ? minutesIn(duration) : 0;
  if (minutes < 0) throw new Refusal('invalid-input', phrase('imports.problem.endsFirst'));
  return Math.ceil(minutes) || (start.allDay ? DAY / MINUTE : null);
}

/** An event with those that change single dates of it. A file may have only the changes. */
export interface Entry {
  /** What stays the same when the calendar is saved again. */
  id: string;
  main: Component | null;
  changes: Component[];
}

const sequenceOf = (event: Component) => Number(firstValue(event, 'sequence')) || 0;

/** Of the versions of one event, the latest. Some programs give different events one UID. */
function latest(versions: Component[]): Component[] {
  const sequence = Math.max(...versions.map(sequenceOf));
  return versions.filter((event) => sequenceOf(event) === sequence);
}

const nameAndStart = (event: Component) =>
  ['summary', 'dtstart'].map((name) => firstValue(event, name)?.toUpperCase()).join(' ');

export function toEntries(events: Component[]): Entry[] {
  const byId = groupBy(events, (event) => firstValue(event, 'uid') || nameAndStart(event));
  return [...byId].flatMap(([id, all]): Entry[] => {
    const byDate = groupBy(all, (event) => firstValue(event, 'recurrence-id') ?? '');
    const [main = null, ...others] = latest(byDate.get('') ?? []);
    byDate.delete('');
    const changes = [...byDate.values()].flatMap((versions) => latest(versions).slice(-1));
    const namesakes = others.map((one) => ({
      id: `${id} ${nameAndStart(one)}`,
      main: one,
      changes: [],
    }));
    return [{ id, main, changes }, ...namesakes];
  });
}
