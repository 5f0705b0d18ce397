import type { Firestore, Query } from 'firebase/firestore';
import * as z from 'zod/mini';
import { noticeSchema, type Notice } from '@domain/notices/notice';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchList, watchPage } from '@/lib/firebase/watch';
import { chainPages, type Paged } from '@/lib/live/pages';
import { map, type Source } from '@/lib/live/source';

/** Each one counted is a read on every page load, so the bell says "5+" beyond this. */
export const MOST_COUNTED = 5;

const AT_A_TIME = 8;

export function unreadNotices(firestore: Firestore, uid: string): Query {
  return buildQuery(firestore, QUERIES.unreadNotices, { read: false }, DOCUMENTS.user(uid));
}

/** How many notices are unread, up to one more than are counted. */
export function watchUnreadCount(firestore: Firestore, uid: string): Source<number> {
  const unread = unreadNotices(firestore, uid);
  return map(watchList(unread, z.unknown(), MOST_COUNTED + 1), ({ length }) => length);
}

export function watchNotices(firestore: Firestore, uid: string): Source<Paged<Notice>> {
  const latest = buildQuery(firestore, QUERIES.notices, {}, DOCUMENTS.user(uid));
  return chainPages(watchPage(latest, noticeSchema, AT_A_TIME));
}
