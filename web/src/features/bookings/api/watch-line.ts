import type { Firestore } from 'firebase/firestore';
import { map, type Observable } from 'rxjs';
import { EMPTY_LINE, waitingLineSchema, type WaitingLine } from '@domain/bookings/waiting-line';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';

export function watchLine(firestore: Firestore, groupId: string): Observable<WaitingLine> {
  const stored = watchDocument(firestore, DOCUMENTS.line(groupId), waitingLineSchema);
  return stored.pipe(map((line) => line ?? EMPTY_LINE));
}
