import type { Firestore } from 'firebase/firestore';
import type { Observable } from 'rxjs';
import { noticeSchema, type Notice } from '@domain/notices/notice';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

const AT_A_TIME = 8;

export function watchNotices(firestore: Firestore, uid: string): Observable<Page<Notice>> {
  const latest = buildQuery(firestore, QUERIES.notices, {}, DOCUMENTS.user(uid));
  return watchPage(latest, noticeSchema, AT_A_TIME);
}
