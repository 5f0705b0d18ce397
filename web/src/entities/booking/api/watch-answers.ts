import { map, type Observable } from 'rxjs';
import { answersSchema, type Answer } from '@domain/bookings/answers';
import type { BookingKey } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';

/** One member's answers, which only they and the organisers may read. */
export function watchAnswers({ groupId, userId }: BookingKey): Observable<Answer[]> {
  return watchDocument(DOCUMENTS.answers(groupId, userId), answersSchema).pipe(
    map((stored) => stored?.answers ?? []),
  );
}
