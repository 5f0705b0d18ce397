import type { Firestore } from 'firebase-admin/firestore';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { deleteSome, type Eraser, type Exporters } from '../../platform/personal-data';

const removalsOf = (db: Firestore, userId: string) =>
  buildQuery(db, QUERIES.myRemovals, { userId });

export const attendeeExporters: Exporters<'removedFromSeries'> = {
  removedFromSeries: async ({ db, uid, read }) =>
    (await read(removalsOf(db, uid))).flatMap(({ ref }) => ref.parent.parent?.id ?? []),
};

export const eraseRemovals: Eraser = (uid, writes, { db }) =>
  deleteSome(writes, removalsOf(db, uid));
