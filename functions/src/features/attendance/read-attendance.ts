import type { Firestore } from 'firebase-admin/firestore';
import { isUserId } from '../../domain/bookings/booking';
import { attendanceSchema, type Attendance } from '../../domain/clubs/attendance';
import { DOCUMENTS } from '../../domain/storage/documents';
import { readAll } from '../../platform/firestore/read-documents';

/** One record for each of these people, in order. */
export async function readAttendance(
  db: Firestore,
  clubId: string,
  uids: string[],
): Promise<Attendance[]> {
  const paths = uids.filter(isUserId).map((uid) => DOCUMENTS.attendance(clubId, uid));
  return (await readAll(db, paths)).map((stored) => attendanceSchema.parse(stored.data() ?? {}));
}
