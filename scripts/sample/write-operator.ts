import { groupUrl } from '../../functions/src/domain/groups/group-urls';
import { ENGLISH } from '../../functions/src/domain/language/choose-language';
import { caseIdOf, groupSubject } from '../../functions/src/domain/moderation/case';
import { DOCUMENTS } from '../../functions/src/domain/storage/documents';
import { addTime, HOUR } from '../../functions/src/domain/time/instant';
import { countReport } from '../../functions/src/features/contact/count-report';
import type { StoredMessage } from '../../functions/src/features/contact/stored-message';
import { setOperator } from '../../functions/src/features/moderation/accounts';
import { readGroup } from '../../functions/src/platform/firestore/read-documents';
import type { Services } from '../../functions/src/platform/services';
import { asMember, emailOf, OPERATOR } from './people';

const REPORTED = 'night-photography-walk';

/** Makes the sample operator, with a report and a contact message to read. Neither is mailed. */
export async function writeSampleOperator(services: Services): Promise<void> {
  const { db, settings, now } = services;
  await setOperator(services, asMember(OPERATOR, settings.siteUrl).uid, true);

  const group = await readGroup(db, REPORTED);
  const { id, groupName: title, ownerId } = group;
  const { uid: userId, name } = asMember('Felix', settings.siteUrl);
  const createdAt = addTime(now(), -3 * HOUR);
  const sent = { name, userId, createdAt, sentAt: createdAt };
  const reason = 'This is a sample report. Try hiding the group, and then restoring it.';
  const url = groupUrl(settings.siteUrl, id);
  const caseId = caseIdOf(groupSubject(group));
  const message = ENGLISH.t('stored.report', { name: title, id, ownerId, url, reason });
  const report: StoredMessage = { ...sent, email: '', message, caseId, title, reason };
  const question: StoredMessage = {
    ...sent,
    email: emailOf('Felix'),
    message: 'This is a sample message. Could our quilting circle use this site too?',
  };
  await db.runTransaction(async (transaction) => {
    const stored = db.doc(DOCUMENTS.report('sample'));
    if (!(await transaction.get(stored)).exists)
      await countReport(db, transaction, caseId, createdAt, { authorId: ownerId, meetingId: id });
    transaction.set(stored, report).set(db.doc(DOCUMENTS.contactMessage('sample')), question);
  });
}
