import type { Firestore } from 'firebase-admin/firestore';
import type { Page, PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readPage } from '../../platform/firestore/read-page';
import { storedMessageSchema, type StoredMessage } from './stored-message';

export async function listMessages(
  db: Firestore,
  list: 'latestMessages' | 'latestReports',
  page: PageRequest,
): Promise<Page<StoredMessage & { id: string }>> {
  const { items, next } = await readPage(buildQuery(db, QUERIES[list], {}), 'createdAt', page);
  return {
    items: items.map((one) => ({ ...storedMessageSchema.parse(one.data()), id: one.id })),
    next,
  };
}
