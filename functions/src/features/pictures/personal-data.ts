import type { Firestore } from 'firebase-admin/firestore';
import { QUERIES } from '../../domain/storage/queries';
import { addTime, HOUR } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import {
  asRecords,
  ERASED_AT_ONCE,
  type Eraser,
  type Exporters,
} from '../../platform/personal-data';
import { isCover } from './clear-unused';
import { deletePicture, pictureSchema } from './stored-pictures';

const uploadsOf = (db: Firestore, userId: string) => buildQuery(db, QUERIES.myPictures, { userId });

export const pictureExporters: Exporters<'pictures'> = {
  pictures: async ({ db, uid, read }) => asRecords(await read(uploadsOf(db, uid))),
};

/** Their own groups have gone by now, so a cover is a club's or another's, and stays under no name. */
export const erasePictures: Eraser = async (uid, writes, { db, now }) => {
  const { docs } = await uploadsOf(db, uid).limit(ERASED_AT_ONCE).get();
  // Soon, because the groups of a club that went with the account may still be on their way out.
  const kept = { userId: null, checkAt: addTime(now(), HOUR) };
  for (const stored of docs) {
    if (await isCover(db, pictureSchema.parse(stored.data()))) writes.update(stored.ref, kept);
    else deletePicture(db, writes, stored.id);
  }
  return docs.length > 0;
};
