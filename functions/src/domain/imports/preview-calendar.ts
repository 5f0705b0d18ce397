import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { SITE } from '../site';
import { firstValue, readComponents, type Component } from './calendar-lines';
import { toEntries } from './entry';
import { readText, type EntryText } from './entry-text';
import { importKey } from './import-key';
import { markSeries, type Listed } from './mark-series';
import { occurrencesOf, type Occurrence, type Reading } from './occurrences';
import { toRow, type PreviewRow } from './preview-row';
import { readStamp } from './stamps';
import { zoneFinder } from './zone-names';

interface Options {
  /** A date, or the moment after which dates are still to come. */
  from: string | Date;
  /** For what the file gives no zone. */
  timeZone?: string | undefined;
  hasTime: () => boolean;
}

const wallOf = ({ start }: Occurrence) => start?.wall ?? Number.MAX_SAFE_INTEGER;

/** Within the limit, every entry gets its first date before any gets a second, and so on. */
function withinLimit(entries: Occurrence[][]): Occurrence[] {
  return entries
    .flatMap((dates) =>
      dates.sort((one, other) => wallOf(one) - wallOf(other)).map((date, turn) => ({ date, turn })),
    )
    .sort((one, other) => one.turn - other.turn || wallOf(one.date) - wallOf(other.date))
    .slice(0, LIMITS.importDates)
    .map(({ date }) => date);
}

/** The coming dates of an iCalendar file, soonest first. Throws a Refusal if it is no calendar. */
export function previewCalendar(file: string, { from, timeZone, hasTime }: Options): PreviewRow[] {
  const { calendar, events } = readComponents(file);
  const findZone = zoneFinder();
  const named = findZone(firstValue(calendar, 'x-wr-timezone') ?? 'UTC');
  const ownZone = named === 'UTC' ? null : named;
  const reading: Reading = {
    zone: ownZone ?? timeZone ?? SITE.defaultTimeZone,
    findZone,
    from:
      typeof from === 'string'
        ? readStamp(from, null)
        : { wall: +from, zone: 'UTC', allDay: false },
    hasTime,
  };

  const entries = toEntries(events).map((entry) => occurrencesOf(entry, reading));
  const texts = new Map<Component, EntryText>();
  const startOf = ({ row }: Listed) => row.startsAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  const listed = withinLimit(entries)
    .map((occurrence) => {
      const { event, entry } = occurrence;
      const text = texts.get(event) ?? readText(event, entry.main);
      texts.set(event, text);
      return { occurrence, text, row: toRow(occurrence, text, reading, ownZone !== null) };
    })
    .sort((one, other) => startOf(one) - startOf(other));

  const seen = new Set<string>();
  for (const { row } of listed.filter(({ row }) => !row.calledOff)) {
    const { groupName, location } = row.details;
    const same = JSON.stringify([groupName, location, row.startsAt]);
    if (seen.has(same)) row.problem ??= phrase('imports.problem.twice');
    // Two dates of one day can have one name, where one of them was changed.
    if (seen.has(row.key)) row.key = importKey(row.key, same);
    seen.add(same).add(row.key);
  }
  markSeries(listed);

  const left = entries.flat().length - listed.length;
  if (left > 0)
    listed.at(-1)?.row.notes.push(phrase('imports.note.full', { most: LIMITS.importDates, left }));
  return listed.map(({ row }) => row);
}
