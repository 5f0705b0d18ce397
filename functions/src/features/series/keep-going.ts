import type { Transaction } from 'firebase-admin/firestore';
import { creatorOf } from '../../domain/clubs/home';
import { phrase } from '../../domain/language/phrase';
import type { GeneralContent } from '../../domain/notices/general-notice';
import { Refusal } from '../../domain/refusal';
import { datesShort, type Series } from '../../domain/series/series';
import { DOCUMENTS } from '../../domain/storage/documents';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { toGroup } from '../../platform/firestore/read-documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { findSeries } from '../group-writer/read-series';
import type { KeepGoingTask } from '../group-writer/relist';
import { writeChanges } from '../group-writer/write-changes';
import { notifyJob, organisersOf } from '../notices/notify';
import { extendSeries } from './add-meetings';
import { finishChange } from './change-series';

/** Says how many dates a series is to keep ahead by itself, and returns whether that is a change. */
export async function setKeepAhead(
  { db, now }: Services,
  transaction: Transaction,
  stored: Series,
  keepAhead: number,
): Promise<boolean> {
  await writeChanges(db, transaction, [], [], { stored, planned: { ...stored, keepAhead } }, now());
  return keepAhead !== stored.keepAhead;
}

function stoppedJob(series: Series, name: string, now: Date): NewJob {
  const { id } = series;
  const content: GeneralContent = {
    path: `/series/${id}`,
    topic: 'organising',
    title: phrase('clubNotice.seriesStopped.title', { name }),
    lines: [phrase('clubNotice.seriesStopped.line')],
  };
  return notifyJob(`series-stopped_${id}`, content, organisersOf(series), now);
}

/** Adds the dates that a series is short of. Late or twice, it does no harm. */
export const keepGoing: JobStep<KeepGoingTask> = async ({ seriesId }, _, services) => {
  const { db, now } = services;
  await finishChange(services, seriesId);
  await inTransaction(db, async (transaction) => {
    const series = await findSeries(db, transaction, seriesId);
    const count = series ? datesShort(series, now()) : 0;
    const lastId = series?.meetings.at(-1)?.id;
    if (!series || !lastId || count === 0) return;
    const last = toGroup(await transaction.get(db.doc(DOCUMENTS.group(lastId))));
    try {
      await extendSeries({ db, transaction, owner: creatorOf(last), now: now() }, series, {
        count,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === 'club-not-found') return;
      await setKeepAhead(services, transaction, series, 0);
      enqueue(db, transaction, stoppedJob(series, last.groupName, now()), now());
    }
  });
  return null;
};
