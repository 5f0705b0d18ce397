import { caseIdOf, groupSubject } from '../../domain/moderation/case';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { readGroupsEvenHidden } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { countReport } from '../contact/count-report';
import { readOldReport, storedMessageSchema } from '../contact/stored-message';

const PAGE = 25;

/** Gives a page of older reports their cases. Returns the last one done, or null if none is left. */
export async function fileReports(after: string, { db }: Services): Promise<string | null> {
  const all = buildQuery(db, QUERIES.everyReport, {}).select();
  const { docs } = await (after ? all.startAfter(after) : all).limit(PAGE).get();
  for (const { ref } of docs) {
    await inTransaction(db, async (transaction) => {
      const report = storedMessageSchema.parse((await transaction.get(ref)).data());
      const { groupId, ...parts } = readOldReport(report.message);
      if (report.caseId || groupId === '') return;
      const [group] = await readGroupsEvenHidden(db, [groupId]);
      const caseId = caseIdOf(groupSubject(group ?? { id: groupId, seriesId: null }));
      const facts = group && { authorId: group.ownerId, meetingId: group.id };
      await countReport(db, transaction, caseId, report.createdAt, facts);
      transaction.update(ref, { ...parts, caseId });
    });
  }
  return docs[PAGE - 1]?.id ?? null;
}
