import type { Observable } from 'rxjs';
import { clubSchema, type Club } from '@domain/clubs/club';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

export function watchAllClubs(): Observable<Page<Club>> {
  return watchPage(queryOf(QUERIES.latestClubs, { listed: true }), clubSchema);
}
