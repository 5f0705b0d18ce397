import type { Firestore, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import {
  asRecords,
  deleteSome,
  ERASED_AT_ONCE,
  type Eraser,
  type Exporters,
} from '../../platform/personal-data';
import { deleteMessage } from './stored-messages';

const writtenBy = (db: Firestore, userId: string) =>
  buildQuery(db, QUERIES.myGroupMessages, { userId });

const hiddenOf = (db: Firestore, userId: string) =>
  buildQuery(db, QUERIES.myHiddenMessages, { userId });

const groupIdOf = (stored: QueryDocumentSnapshot | undefined) =>
  stored?.ref.parent.parent?.id ?? '';

export const conversationExporters: Exporters<'groupMessages'> = {
  async groupMessages({ db, uid, read }) {
    const stored = [...(await read(writtenBy(db, uid))), ...(await read(hiddenOf(db, uid)))];
    // In an organiser's private reply, `privateTo` is someone else's uid.
    return asRecords(stored).map(({ privateTo, ...message }, index) => ({
      ...message,
      private: Boolean(privateTo),
      groupId: groupIdOf(stored[index]),
    }));
  },
};

/** Their private threads go whole, with the answers. Elsewhere it is as if they had deleted each. */
export const eraseGroupMessages: Eraser = async (uid, writes, { db }) => {
  const privateThreads = buildQuery(db, QUERIES.myPrivateThreads, { privateTo: uid });
  const hiddenThreads = buildQuery(db, QUERIES.myHiddenThreads, { privateTo: uid });
  if (await deleteSome(writes, privateThreads, hiddenThreads, hiddenOf(db, uid))) return true;
  const { docs } = await writtenBy(db, uid).select().limit(ERASED_AT_ONCE).get();
  for (const stored of docs) await deleteMessage(db, groupIdOf(stored), stored.id);
  return docs.length > 0;
};
