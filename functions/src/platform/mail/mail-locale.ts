import type { Firestore } from 'firebase-admin/firestore';
import { mailLocaleIn } from '../../domain/notices/preferences';
import { DOCUMENTS } from '../../domain/storage/documents';

/** The locale of a member's mail and calendar feeds. It is empty if they have none. */
export async function readMailLocale(db: Firestore, uid: string): Promise<string> {
  return mailLocaleIn((await db.doc(DOCUMENTS.preferences(uid)).get()).data());
}

export async function setMailLocale(db: Firestore, uid: string, locale: string): Promise<string> {
  await db.doc(DOCUMENTS.preferences(uid)).set({ locale }, { merge: true });
  return locale;
}

/**
 * Sets it only if they have none, so that a borrowed browser changes nothing. Gives what they have.
 * It takes no lock: two offers at once come from one page, and a booking would wait for it.
 */
export async function offerMailLocale(db: Firestore, uid: string, locale: string): Promise<string> {
  return (await readMailLocale(db, uid)) || setMailLocale(db, uid, locale);
}
