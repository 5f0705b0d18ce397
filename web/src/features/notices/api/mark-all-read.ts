import { getDocsFromServer, writeBatch } from 'firebase/firestore';
import { buildQuery, database } from '@/lib/firebase/firestore';
import { unreadNotices } from './watch-unread-count';

const AT_A_TIME = 100;

/** Those that were never on screen too. */
export async function markAllRead(uid: string): Promise<void> {
  const { docs } = await getDocsFromServer(buildQuery(unreadNotices(uid), AT_A_TIME));
  const batch = writeBatch(database());
  for (const { ref } of docs) batch.update(ref, { read: true });
  await batch.commit();
  if (docs.length === AT_A_TIME) await markAllRead(uid);
}
