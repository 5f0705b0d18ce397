import type { Transaction } from 'firebase-admin/firestore';
import type { Group } from '../../domain/groups/group';
import { groupNotFound } from '../../domain/refusal';
import type { Series } from '../../domain/series/series';
import { DOCUMENTS } from '../../domain/storage/documents';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { toGroup } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { decideStored } from '../group-writer/decide-stored';
import { writeChanges } from '../group-writer/write-changes';
import { changeSeries, type Plan } from './change-series';

interface WholePlan extends Pick<Plan, 'command' | 'alsoWrite'> {
  /** What the command makes of the series' own fields. */
  fields: Partial<Series>;
}

/** Sends a command to a group, with its whole series. Returns how many groups changed. */
export function changeWhole(
  services: Services,
  { id, seriesId }: Pick<Group, 'id' | 'seriesId'>,
  makePlan: (current: Group | Series, transaction: Transaction) => WholePlan | Promise<WholePlan>,
): Promise<number> {
  const { db, now } = services;
  if (seriesId !== null) {
    return changeSeries(services, seriesId, async (series, transaction) => {
      const { fields, ...plan } = await makePlan(series, transaction);
      const meetings = series.meetings.map((meeting) => ({ id: meeting.id }));
      return { ...plan, series: { ...series, ...fields }, meetings };
    });
  }
  return inTransaction(db, async (transaction) => {
    const stored = await transaction.get(db.doc(DOCUMENTS.group(id)));
    if (!stored.exists) throw groupNotFound();
    const { command, alsoWrite } = await makePlan(toGroup(stored), transaction);
    const decided = await decideStored(db, transaction, id, [command], now);
    await writeChanges(db, transaction, [decided], decided.events, null, now());
    alsoWrite?.();
    return Number(decided.after !== decided.before);
  });
}
