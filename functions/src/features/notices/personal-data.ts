import { preferencesSchema } from '../../domain/notices/preferences';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readMailLocale } from '../../platform/mail/mail-locale';
import { asRecords, type Exporters } from '../../platform/personal-data';

/** These all lie under `users/{uid}`, and so need no eraser. */
export const noticeExporters: Exporters<'mailPreferences' | 'mailLocale' | 'notices' | 'mailed'> = {
  mailPreferences: async ({ db, uid }) =>
    preferencesSchema.parse((await db.doc(DOCUMENTS.preferences(uid)).get()).data() ?? {}),
  mailLocale: ({ db, uid }) => readMailLocale(db, uid),
  notices: async ({ db, uid, read }) =>
    asRecords(await read(buildQuery(db, QUERIES.notices, {}, DOCUMENTS.user(uid)))),
  mailed: async ({ db, uid, read }) =>
    asRecords(await read(buildQuery(db, QUERIES.mailed, {}, DOCUMENTS.user(uid)))),
};
