import { map, type Observable } from 'rxjs';
import { EMPTY_LINE, waitingLineSchema, type WaitingLine } from '@domain/bookings/waiting-line';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';

export function watchLine(groupId: string): Observable<WaitingLine> {
  const stored = watchDocument(DOCUMENTS.line(groupId), waitingLineSchema);
  return stored.pipe(map((line) => line ?? EMPTY_LINE));
}
