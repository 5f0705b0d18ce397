import { DOCUMENTS } from '../../domain/storage/documents';
import type { Eraser, Exporters } from '../../platform/personal-data';
import { secondPassId } from './copy-profile';

export const profileExporters: Exporters<'account'> = {
  async account({ auth, db, uid }) {
    const { email, emailVerified, displayName, photoURL, metadata } = await auth.getUser(uid);
    const stored = (await db.doc(DOCUMENTS.user(uid)).get()).data();
    return { uid, email, emailVerified, displayName, photoURL, ...metadata.toJSON(), stored };
  },
};

/** A job that waits to copy their name and photo holds both. */
export const eraseProfileCopy: Eraser = (uid, writes, { db }) => {
  writes.delete(db.doc(DOCUMENTS.job(secondPassId(uid))));
  return Promise.resolve(false);
};
