import type { Firestore } from 'firebase-admin/firestore';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { asRecords, deleteSome, type Eraser, type Exporters } from '../../platform/personal-data';

const recordsOf = (db: Firestore, userId: string) =>
  buildQuery(db, QUERIES.myAttendance, { userId });

export const attendanceExporters: Exporters<'attendance'> = {
  attendance: async ({ db, uid, read }) => asRecords(await read(recordsOf(db, uid))),
};

export const eraseAttendance: Eraser = (uid, writes, { db }) =>
  deleteSome(writes, recordsOf(db, uid));
