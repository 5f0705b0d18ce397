import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { decide } from '../../domain/decide/decide';
import { dayOf, phrase } from '../../domain/language/phrase';
import { busy, Refusal } from '../../domain/refusal';
import type { Series } from '../../domain/series/series';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, MINUTE } from '../../domain/time/instant';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import type { Decided } from '../group-writer/decide-stored';
import { findSeries, readSeries } from '../group-writer/read-series';
import { readState } from '../group-writer/read-state';
import { groupJobs } from '../notices/jobs-for-events';
import { changeSchema, commandFor, decideSome, writeStep, type SeriesChange } from './change-step';

export interface Plan extends Pick<SeriesChange, 'command'> {
  series: Series;
  /** Soonest first, each with what an edit changes in it alone. */
  meetings: SeriesChange['left'];
  /** Whatever else goes into the first commit. */
  alsoWrite?: () => void;
}

/** Takes the next step of a change that is under way, and returns it. Null if there is none. */
function nextStep(services: Services, seriesId: string): Promise<SeriesChange | null> {
  const { db } = services;
  return inTransaction(db, async (transaction) => {
    const stored = await transaction.get(db.doc(DOCUMENTS.seriesChange(seriesId)));
    if (!stored.exists) return null;
    const change = changeSchema.parse(stored.get('change'));
    const series = await findSeries(db, transaction, seriesId);
    if (series) {
      // A meeting that has come to refuse since the first step stays as it is.
      return writeStep(
        services,
        transaction,
        { stored: series, planned: series },
        change,
        await decideSome(services, transaction, change),
      );
    }
    transaction.delete(stored.ref);
    for (const job of groupJobs(change, services.now()))
      enqueue(db, transaction, job, services.now());
    return { ...change, left: [] };
  });
}

/** Carries a change that is under way to its end. Returns how many meetings it changed, if there was one. */
export async function finishChange(
  services: Services,
  seriesId: string,
): Promise<number | undefined> {
  let change = await nextStep(services, seriesId);
  while (change && change.left.length > 0) change = await nextStep(services, seriesId);
  return change?.changed;
}

export const changeSeriesTask = z.object({
  kind: z.literal('change-series'),
  seriesId: z.string(),
});

type ChangeSeriesTask = z.infer<typeof changeSeriesTask>;

export const resumeChange: JobStep<ChangeSeriesTask> = async (task, _, services) =>
  (await nextStep(services, task.seriesId))?.left.length ? task : null;

function mustBeAccepted({
  before,
  outcomes: [outcome],
}: Pick<Decided, 'before' | 'outcomes'>): void {
  if (!(outcome instanceof Refusal)) return;
  if (!before) throw outcome;
  const date = dayOf(before.group.startsAt, before.group.timeZone);
  const reason = phrase('refusals.onDate', { date, refusal: outcome.reason });
  throw new Refusal(outcome.code, reason, outcome.fields);
}

/** What the meetings of later steps would answer, without locking them. None refuses a deletion. */
function tryOut({ db, now }: Services, change: SeriesChange, from: number) {
  const rest = change.command.type === 'delete' ? [] : change.left.slice(from);
  return Promise.all(
    rest.map(async (one) => {
      const commands = [commandFor(change, one)];
      const before = await readState(db, db, one.id, commands);
      return { before, outcomes: decide(before, commands, now()).outcomes };
    }),
  );
}

/**
 * Sends a command to meetings of a series: to all or, if one refuses, to none. What does not fit
 * one commit follows in further ones, which a job takes over if this process dies. Returns how many
 * meetings it changed.
 */
export async function changeSeries(
  services: Services,
  seriesId: string,
  makePlan: (series: Series, transaction: Transaction) => Plan | Promise<Plan>,
): Promise<number> {
  const { db, now } = services;
  await finishChange(services, seriesId);

  const begun = await inTransaction(db, async (transaction) => {
    if ((await transaction.get(db.doc(DOCUMENTS.seriesChange(seriesId)))).exists) throw busy();
    const stored = await readSeries(db, transaction, seriesId);
    const { series, command, meetings, alsoWrite } = await makePlan(stored, transaction);
    const start: SeriesChange = {
      // Only the uid of whoever sent it is stored.
      command: { ...command, by: { uid: command.by.uid } },
      left: meetings.toReversed(),
      changed: 0,
      groups: [],
      deletedIds: [],
    };
    const taken = await decideSome(services, transaction, start);
    [...taken, ...(await tryOut(services, start, taken.length))].reverse().forEach(mustBeAccepted);

    const change = await writeStep(
      services,
      transaction,
      { stored, planned: series },
      start,
      taken,
    );
    alsoWrite?.();
    if (change.left.length > 0) {
      const task: ChangeSeriesTask = { kind: 'change-series', seriesId };
      const job = { id: `change-series_${seriesId}`, task };
      enqueue(db, transaction, job, now(), addTime(now(), MINUTE));
    }
    return change;
  });

  if (begun.left.length === 0) return begun.changed;
  return (await finishChange(services, seriesId)) ?? begun.changed + begun.left.length;
}
