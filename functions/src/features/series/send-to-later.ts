import type { Transaction } from 'firebase-admin/firestore';
import type { CommandOf } from '../../domain/decide/commands';
import { formatAfter } from '../../domain/descriptions/description';
import { isUpcoming } from '../../domain/groups/group';
import { mismatches, withOneVenue } from '../../domain/groups/group-input';
import { groupNotFound, invalidField } from '../../domain/refusal';
import { isReachedBy, thisAndLater, type Series } from '../../domain/series/series';
import { planSeriesEdit, scheduledSchema } from '../../domain/series/series-move';
import { DOCUMENTS } from '../../domain/storage/documents';
import { allowedGroup } from '../../platform/auth/authorise';
import { writeChanged } from '../../platform/firestore/write-changed';
import type { Services } from '../../platform/services';
import { readTemplate } from '../group-writer/read-series';
import { changeSeries, type Plan } from './change-series';

export type SeriesCommand = CommandOf<'edit' | 'call-off' | 'delete'>;

async function planEdit(
  { db, now }: Services,
  transaction: Transaction,
  start: Series,
  ids: string[],
  command: CommandOf<'edit'>,
  resetExceptions: boolean,
): Promise<Plan> {
  const template = await readTemplate(db, transaction, start.id);
  const details = withOneVenue({ ...template, ...command.patch });
  const fieldMask = Object.keys(scheduledSchema.shape);
  const stored = await transaction.getAll(...ids.map((id) => db.doc(DOCUMENTS.group(id))), {
    fieldMask,
  });
  const [named, ...later] = stored.map((one) =>
    scheduledSchema.parse({ ...one.data(), id: one.id }),
  );
  if (!named) throw groupNotFound();

  const reached = later.filter((meeting) => isReachedBy('edit', meeting, false, now()));
  const { series, meetings } = planSeriesEdit(
    start,
    template,
    [named, ...reached],
    command.patch,
    resetExceptions,
    now(),
  );
  return {
    series,
    command,
    meetings: meetings.slice(named.calledOff ? 1 : 0),
    alsoWrite() {
      const [mismatch] = Object.entries(mismatches(details));
      if (mismatch) throw invalidField(...mismatch);
      writeChanged(transaction, db.doc(DOCUMENTS.template(series.id)), template, details);
    },
  };
}

/** Sends a command to a meeting and to the later ones of its series. Returns how many it changed. */
export async function sendToLater(
  services: Services,
  groupId: string,
  command: SeriesCommand,
  resetExceptions: boolean,
): Promise<number> {
  const group = await allowedGroup(services.db, groupId, command.by, command.type);
  if (group.seriesId === null)
    return Number((await services.sendCommand(groupId, command)).changed);

  return changeSeries(services, group.seriesId, (series, transaction) => {
    const all = thisAndLater(series, groupId);
    if (all.length === 0) throw groupNotFound();
    if (command.type === 'edit') {
      const { patch } = command;
      // The same words must read the same in each, whatever each had before.
      const format = patch.description && { descriptionFormat: formatAfter(group, patch) };
      const edit = { ...command, patch: { ...patch, ...format } };
      const ids = all.map(({ id }) => id);
      return planEdit(services, transaction, series, ids, edit, resetExceptions);
    }
    const reached = all.filter(
      (one) => command.type === 'delete' || isUpcoming(one, services.now()),
    );
    // "All later ones" includes those that it would have added by itself.
    return {
      series: { ...series, keepAhead: 0 },
      command,
      meetings: reached.map(({ id }) => ({ id })),
    };
  });
}

/** Removes someone from a meeting and from all of its series that are still to come. */
export async function removeFromSeries(
  services: Services,
  groupId: string,
  command: CommandOf<'remove'>,
): Promise<number> {
  const group = await allowedGroup(services.db, groupId, command.by, 'change-attendees');
  if (group.seriesId === null)
    return Number((await services.sendCommand(groupId, command)).changed);

  return changeSeries(services, group.seriesId, (series) => {
    const reached = series.meetings.filter(
      (one) => one.id === groupId || isUpcoming(one, services.now()),
    );
    return { series, command, meetings: reached.map(({ id }) => ({ id })) };
  });
}
