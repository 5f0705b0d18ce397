import { preferencesSchema } from '../../domain/notices/preferences';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { asRecords, type Exporters } from '../../platform/personal-data';

/** These all lie under `users/{uid}`, and so need no eraser. */
export const noticeExporters: Exporters<'mailPreferences' | 'notices' | 'mailed'> = {
  mailPreferences: async ({ db, uid }) =>
    preferencesSchema.parse((await db.doc(DOCUMENTS.preferences(uid)).get()).data() ?? {}),
  notices: async ({ db, uid, read }) =>
    asRecords(await read(buildQuery(db, QUERIES.notices, {}, DOCUMENTS.user(uid)))),
  mailed: async ({ db, uid, read }) =>
    asRecords(await read(buildQuery(db, QUERIES.mailed, {}, DOCUMENTS.user(uid)))),
};
