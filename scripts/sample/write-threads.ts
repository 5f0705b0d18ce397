import type { Firestore } from 'firebase-admin/firestore';
import { NOT_PRIVATE, type Message } from '../../functions/src/domain/conversation/message';
import type { Member } from '../../functions/src/domain/people/member';
import { DOCUMENTS } from '../../functions/src/domain/storage/documents';
import { addTime, MINUTE } from '../../functions/src/domain/time/instant';
import { withoutId } from '../../functions/src/platform/firestore/write-changed';

export interface Said {
  by: Member;
  text: string;
  byOrganiser: boolean;
}

/** Writes public threads, oldest first and an hour apart up to now, and tells nobody of them. */
export async function writeThreads(
  db: Firestore,
  groupId: string,
  threads: Said[][],
  now: Date,
): Promise<void> {
  const writes = db.batch();
  for (const [index, thread] of threads.entries()) {
    const at = (turn: number) => addTime(now, (60 * (index - threads.length) + 7 * turn) * MINUTE);
    for (const [turn, { by, text, byOrganiser }] of thread.entries()) {
      const message: Message = {
        id: `m${index}-${turn}`,
        userId: by.uid,
        userName: by.name,
        userPhoto: by.photo,
        text,
        byOrganiser,
        privateTo: NOT_PRIVATE,
        replyTo: turn === 0 ? null : `m${index}-0`,
        replyCount: turn === 0 ? thread.length - 1 : 0,
        createdAt: at(turn),
        activeAt: at(turn === 0 ? thread.length - 1 : turn),
      };
      writes.set(db.doc(DOCUMENTS.message(groupId, message.id)), withoutId(message));
    }
  }
  await writes.commit();
}
