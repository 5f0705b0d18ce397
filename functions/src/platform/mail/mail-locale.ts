import type { Firestore } from 'firebase-admin/firestore';
import { mailLocaleIn } from '../../domain/notices/preferences';
import { DOCUMENTS } from '../../domain/storage/documents';
import { inTransaction } from '../firestore/in-transaction';

/** The locale of a member's mail and calendar feeds. It is empty if they have none. */
export async function readMailLocale(db: Firestore, uid: string): Promise<string> {
  return mailLocaleIn((await db.doc(DOCUMENTS.preferences(uid)).get()).data());
}

export async function setMailLocale(db: Firestore, uid: string, locale: string): Promise<string> {
  await db.doc(DOCUMENTS.preferences(uid)).set({ locale }, { merge: true });
  return locale;
}

/** Sets it only if they have none, so that a borrowed browser changes nothing. Gives what they have. */
export function offerMailLocale(db: Firestore, uid: string, locale: string): Promise<string> {
  const preferences = db.doc(DOCUMENTS.preferences(uid));
  return inTransaction(db, async (transaction) => {
    const stored = mailLocaleIn((await transaction.get(preferences)).data());
    if (!stored) transaction.set(preferences, { locale }, { merge: true });
    return stored || locale;
  });
}
