import type { Observable } from 'rxjs';
import { clubAnnouncementSchema, type ClubAnnouncement } from '@domain/clubs/club';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

export function watchClubAnnouncements(
  clubId: string,
  size: number,
): Observable<Page<ClubAnnouncement>> {
  const latest = queryOf(QUERIES.announcements, {}, DOCUMENTS.club(clubId));
  return watchPage(latest, clubAnnouncementSchema, size);
}
