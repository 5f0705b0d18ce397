import { findCategory } from '../groups/categories';
import { findCover } from '../groups/covers';
import type { FeedDetails } from '../groups/feed-details';
import { groupPatch, type GroupPatch } from '../groups/group-input';
import { readIssue } from '../input/issue-message';
import { phrase, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { canonicalTimeZone } from '../time/time-zone';
import { minutesOf } from './entry';
import type { EntryText } from './entry-text';
import type { SeriesPlace } from './import-input';
import { importKey } from './import-key';
import { shownZone, type Occurrence, type Reading } from './occurrences';
import { dateOf, momentAt, timeOf, wallAt, wallIn, type Stamp } from './stamps';

/** One date of a calendar, as far as the file tells. */
export interface PreviewRow {
  key: string;
  details: GroupPatch &
    EntryText['details'] &
    Pick<Required<GroupPatch>, 'timeZone' | 'durationMinutes'>;
  visibility: FeedDetails['visibility'] | undefined;
  startsAt: Date | null;
  calledOff: boolean;
  allDay: boolean;
  private: boolean;
  /** Whether the file does not say where on earth it is. */
  zoneAssumed: boolean;
  /** The date that its repeat gave it, or else its own. */
  rhythmDate: string;
  series?: SeriesPlace;
  notes: Phrase[];
  problem: Phrase | undefined;
}

/** As for a group that is made without one. */
const USUAL_MINUTES = 120;

function timing(start: Stamp, timeZone: string) {
  const moment = momentAt(start.wall, start.zone ?? timeZone);
  const wall = wallAt(moment, timeZone);
  return { startsAt: new Date(moment), clock: { startDate: dateOf(wall), time: timeOf(wall) } };
}

function lengthOf({ event, entry, start }: Occurrence, reading: Reading): number | Phrase {
  try {
    const timed = event.properties.has('dtstart') ? event : entry.main;
    const minutes =
      (start && timed && minutesOf(timed, reading.zone, reading.findZone)) ?? USUAL_MINUTES;
    const days = LIMITS.durationMinutes / (24 * 60);
    return minutes > LIMITS.durationMinutes ? phrase('imports.problem.tooLong', { days }) : minutes;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

/** Another site's feed, or an old one, may name a category that this site does not offer. */
function offered(category = '', cover?: string): Pick<GroupPatch, 'category' | 'cover'> {
  return {
    ...(findCategory(category) && { category }),
    ...(cover !== undefined && { cover: findCover(cover) ? cover : '' }),
  };
}

/** `zoneGiven` is whether the calendar as a whole names its zone. */
export function toRow(
  occurrence: Occurrence,
  text: EntryText,
  reading: Reading,
  zoneGiven: boolean,
): PreviewRow {
  const { entry, event, start, planned, name } = occurrence;
  const { visibility, seriesId, rhythm, category, cover, ...own } = text.own ?? {};
  const ownZone = text.own && canonicalTimeZone(text.own.timeZone);
  const timeZone = ownZone ?? (start ? shownZone(start, reading) : reading.zone);
  const { startsAt = null, clock } = start ? timing(start, timeZone) : {};
  const length = lengthOf(occurrence, reading);
  const durationMinutes = typeof length === 'number' ? length : USUAL_MINUTES;
  const details = {
    ...own,
    ...offered(category, cover),
    ...text.details,
    ...clock,
    timeZone,
    durationMinutes,
  };
  const checked = groupPatch.safeParse(details);
  const fault = checked.error?.issues[0];

  const notes = [...text.notes];
  const zoneName = event.properties.get('dtstart')?.[0]?.zoneName;
  const unknownZone = zoneName && start?.zone === null && !start.allDay;
  if (unknownZone)
    notes.push(phrase('imports.note.unknownZone', { name: zoneName.slice(0, 80), timeZone }));
  if (occurrence.cut)
    notes.push(
      phrase('imports.note.cut', { days: LIMITS.importHorizonDays, most: LIMITS.importRuleDates }),
    );

  return {
    key: importKey(entry.id, name),
    details: { ...details, ...checked.data },
    visibility,
    startsAt,
    calledOff: text.calledOff,
    allDay: start?.allDay ?? false,
    private: text.private,
    zoneAssumed: !ownZone && !zoneGiven && start !== null && (start.zone ?? 'UTC') === 'UTC',
    rhythmDate: planned ? dateOf(wallIn(planned, timeZone)) : (clock?.startDate ?? ''),
    ...(seriesId && rhythm && { series: { ...rhythm, key: importKey(seriesId) } }),
    notes,
    problem:
      occurrence.problem ??
      (typeof length === 'number' ? fault && readIssue(fault.message) : length),
  };
}
