import type { Observable } from 'rxjs';
import { messageSchema, readableBy, type Message } from '@domain/conversation/message';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

export const THREADS_AT_FIRST = 5;
export const REPLIES_AT_FIRST = 3;
export const MORE_AT_ONCE = 10;

/** The first message of each thread, the latest active first. The rules refuse a query for more than they may read. */
export function watchThreads(
  groupId: string,
  uid: string,
  moderates: boolean,
): Observable<Page<Message>> {
  const group = DOCUMENTS.group(groupId);
  const threads = moderates
    ? queryOf(QUERIES.allThreads, { replyTo: null }, group)
    : queryOf(QUERIES.readableThreads, { replyTo: null, ...readableBy(uid) }, group);
  return watchPage(threads, messageSchema, THREADS_AT_FIRST, MORE_AT_ONCE);
}

/** Newest first. */
export function watchReplies(
  groupId: string,
  { id, privateTo }: Pick<Message, 'id' | 'privateTo'>,
): Observable<Page<Message>> {
  const replies = queryOf(QUERIES.replies, { replyTo: id, privateTo }, DOCUMENTS.group(groupId));
  return watchPage(replies, messageSchema, REPLIES_AT_FIRST, MORE_AT_ONCE);
}
