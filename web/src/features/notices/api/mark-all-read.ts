import { getDocsFromServer, limit, query, writeBatch, type Firestore } from 'firebase/firestore';
import { unreadNotices } from './watch-unread-count';

const AT_A_TIME = 100;

/** Those that were never on screen too. */
export async function markAllRead(firestore: Firestore, uid: string): Promise<void> {
  const { docs } = await getDocsFromServer(query(unreadNotices(firestore, uid), limit(AT_A_TIME)));
  const batch = writeBatch(firestore);
  for (const { ref } of docs) batch.update(ref, { read: true });
  await batch.commit();
  if (docs.length === AT_A_TIME) await markAllRead(firestore, uid);
}
