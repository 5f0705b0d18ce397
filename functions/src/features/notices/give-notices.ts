import type { Firestore, WriteBatch } from 'firebase-admin/firestore';
import { DOCUMENTS } from '../../domain/storage/documents';
import { readAll } from '../../platform/firestore/read-documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import type { MailTask } from './mail-job';

/** Whom a notice is for, and its id, beside whatever it says. */
interface Addressed {
  uid: string;
  id: string;
}

export async function notYetGiven<One extends Addressed>(
  db: Firestore,
  notices: One[],
): Promise<One[]> {
  const stored = await readAll(
    db,
    notices.map(({ uid, id }) => DOCUMENTS.notice(uid, id)),
  );
  return notices.filter((_, index) => !stored[index]?.exists);
}

/** Puts notices under people's bells, with one job to mail them. */
export function giveNotices(
  notices: Addressed[],
  happenedAt: Date | null,
  writes: WriteBatch,
  { db, now, settings }: Services,
): void {
  for (const { uid, id, ...notice } of notices) {
    writes.set(db.doc(DOCUMENTS.notice(uid, id)), {
      ...notice,
      createdAt: happenedAt ?? now(),
      read: false,
    });
  }

  const [first] = notices;
  if (!first || !settings.smtp) return;
  const task: MailTask = { kind: 'mail', notices: notices.map(({ uid, id }) => ({ uid, id })) };
  enqueue(db, writes, { id: `mail_${first.id}_${first.uid}`, task }, now());
}
