import { map, type Observable } from 'rxjs';
import * as z from 'zod/mini';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf, type Query } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';

/** Each one counted is a read on every page load, so the bell says "5+" beyond this. */
export const MOST_COUNTED = 5;

export function unreadNotices(uid: string): Query {
  return queryOf(QUERIES.unreadNotices, { read: false }, DOCUMENTS.user(uid));
}

/** How many notices are unread, up to one more than are counted. */
export function watchUnreadCount(uid: string): Observable<number> {
  const unread = unreadNotices(uid);
  return watchList(unread, z.unknown(), MOST_COUNTED + 1).pipe(map(({ length }) => length));
}
