import type { Firestore } from 'firebase-admin/firestore';
import type { Account } from './accounts';

/** Fills a group with copies of one member's booking, far faster than booking each would. */
export async function addCrowd(db: Firestore, groupId: string, model: Account, size: number) {
  const group = db.doc(`groups/${groupId}`);
  const booking = (await group.collection('bookings').doc(model.uid).get()).data();
  const uids = Array.from({ length: size }, (_, index) => `crowd-${index}`);
  for (let from = 0; from < size; from += 500) {
    const writes = db.batch();
    for (const userId of uids.slice(from, from + 500)) {
      writes.set(group.collection('bookings').doc(userId), { ...booking, userId });
    }
    await writes.commit();
  }
  await group.update({ bookedCount: (await group.get()).get('bookedCount') + size });
}
