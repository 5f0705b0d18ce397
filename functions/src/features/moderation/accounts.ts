import { DOCUMENTS } from '../../domain/storage/documents';
import { readStanding } from '../../platform/auth/site-standing';
import { inTransaction } from '../../platform/firestore/in-transaction';
import type { Services } from '../../platform/services';
import { writeLog } from './log';

/** A disabled account cannot sign in or write. */
export async function setDisabled(
  { auth }: Services,
  uid: string,
  disabled: boolean,
): Promise<void> {
  await auth.updateUser(uid, { disabled });
  if (disabled) await auth.revokeRefreshTokens(uid);
}

/** Only a terminal can do this, so that a stolen sign-in cannot keep itself in power. */
export function setOperator(services: Services, uid: string, operator: boolean): Promise<void> {
  const { db } = services;
  return inTransaction(db, async (transaction) => {
    if ((await readStanding(db, transaction, uid)).operator === operator) return;
    transaction.set(db.doc(DOCUMENTS.user(uid)), { operator }, { merge: true });
    const action = operator ? 'add-operator' : 'remove-operator';
    writeLog(services, transaction, { action, operatorId: null, kind: 'account', personId: uid });
  });
}
