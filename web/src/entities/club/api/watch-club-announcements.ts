import type { Firestore } from 'firebase/firestore';
import type { Observable } from 'rxjs';
import { clubAnnouncementSchema, type ClubAnnouncement } from '@domain/clubs/club';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

export function watchClubAnnouncements(
  firestore: Firestore,
  clubId: string,
  size: number,
): Observable<Page<ClubAnnouncement>> {
  const latest = buildQuery(firestore, QUERIES.announcements, {}, DOCUMENTS.club(clubId));
  return watchPage(latest, clubAnnouncementSchema, size);
}
