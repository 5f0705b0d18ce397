import type { Observable } from 'rxjs';
import { noticeSchema, type Notice } from '@domain/notices/notice';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

const AT_A_TIME = 8;

export function watchNotices(uid: string): Observable<Page<Notice>> {
  const latest = queryOf(QUERIES.notices, {}, DOCUMENTS.user(uid));
  return watchPage(latest, noticeSchema, AT_A_TIME);
}
