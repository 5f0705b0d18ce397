import type { Firestore } from 'firebase/firestore';
import type { Observable } from 'rxjs';
import { clubSchema, type Club } from '@domain/clubs/club';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

export function watchAllClubs(firestore: Firestore): Observable<Page<Club>> {
  return watchPage(buildQuery(firestore, QUERIES.latestClubs, {}), clubSchema);
}
