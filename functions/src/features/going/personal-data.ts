import { privacySchema } from '../../domain/bookings/going';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { deleteSome, type Eraser, type Exporters } from '../../platform/personal-data';

/** A face is a copy of part of a booking, which the export has whole. */
export const goingExporters: Exporters<'privacy'> = {
  privacy: async ({ db, uid }) =>
    privacySchema.parse((await db.doc(DOCUMENTS.privacy(uid)).get()).data() ?? {}),
};

/** Faces go with their bookings, but for those of a deleted group that is not yet cleared up. */
export const eraseFaces: Eraser = (userId, writes, { db }) =>
  deleteSome(writes, buildQuery(db, QUERIES.myFaces, { userId }));
