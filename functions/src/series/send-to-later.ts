import type { CommandOf, GroupEvent } from '../domain/commands';
import { DOCUMENTS } from '../domain/documents';
import { formatDate } from '../domain/format-time';
import { groupStatus, type Group } from '../domain/group';
import { mismatches, withOneVenue } from '../domain/group-input';
import { mustOrganise } from '../domain/guards';
import { groupNotFound, invalidField, Refusal } from '../domain/refusal';
import type { Series, SeriesMeeting } from '../domain/series';
import { dateOfMeeting } from '../domain/series-dates';
import { decideStored, type Decided } from '../places/decide-stored';
import { writeChanges } from '../places/write-changes';
import type { Services } from '../services';
import { readGroup } from '../store/read-documents';
import { readSeries, readTemplate } from './read-series';

export type SeriesCommand = CommandOf<'edit' | 'call-off' | 'delete'>;

/** A new date for one meeting sets the rhythm of those after it. */
function reanchored(series: Series, group: Group, index: number, command: SeriesCommand): Series {
  const startDate = command.type === 'edit' ? command.patch.startDate : undefined;
  if (startDate === undefined || startDate === group.startDate) return series;
  return { ...series, anchor: { startDate, index } };
}

function commandFor(command: SeriesCommand, startDate: string | undefined): SeriesCommand {
  if (command.type !== 'edit') return command;
  const { startDate: firstDate, ...patch } = command.patch;
  return { ...command, patch: firstDate && startDate ? { ...patch, startDate } : patch };
}

function mustBeAccepted({ before, outcomes: [outcome] }: Decided): void {
  if (!(outcome instanceof Refusal)) return;
  const date = before ? `${formatDate(before.group.startsAt, before.group.timeZone)}: ` : '';
  throw new Refusal(outcome.code, date + outcome.message, outcome.fields);
}

const withLater = (event: GroupEvent): GroupEvent =>
  'andLater' in event.news ? { ...event, news: { ...event.news, andLater: true } } : event;

/**
 * Sends a command to a meeting and to the later ones of its series: to all or, if one refuses, to
 * none. Returns how many it changed.
 */
export async function sendToLater(
  { db, now, send }: Services,
  groupId: string,
  command: SeriesCommand,
): Promise<number> {
  const group = await readGroup(db, groupId);
  mustOrganise(group, command.by);
  const { seriesId } = group;
  if (seriesId === null) return Number((await send(groupId, command)).changed);

  return db.runTransaction(async (transaction) => {
    const stored = await readSeries(db, transaction, seriesId);
    const template = command.type === 'edit' && (await readTemplate(db, transaction, seriesId));
    const index = stored.meetings.find(({ id }) => id === groupId)?.index;
    if (index === undefined) throw groupNotFound();
    const series = reanchored(stored, group, index, command);

    const takesPart = (meeting: SeriesMeeting) =>
      meeting.index >= index &&
      (command.type === 'delete' || groupStatus(meeting, now()) === 'upcoming');
    const decided = await Promise.all(
      stored.meetings.filter(takesPart).map((meeting) => {
        const startDate = series === stored ? undefined : dateOfMeeting(series, meeting.index);
        return decideStored(db, transaction, meeting.id, [commandFor(command, startDate)], now);
      }),
    );
    decided.forEach(mustBeAccepted);

    const changed = decided.filter(({ before, after }) => before !== after);
    const events = changed.flatMap((one) =>
      one === changed.at(-1) ? one.events : one.events.map(withLater),
    );
    await writeChanges(db, transaction, changed, events, series, now());
    if (template) {
      const details = withOneVenue({ ...template, ...command.patch });
      const [mismatch] = Object.entries(mismatches(details));
      if (mismatch) throw invalidField(...mismatch);
      transaction.set(db.doc(DOCUMENTS.template(seriesId)), details);
    }
    return changed.length;
  });
}
