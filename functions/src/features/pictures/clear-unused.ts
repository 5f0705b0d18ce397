import type { Firestore, Query } from 'firebase-admin/firestore';
import { inSize, PICTURE_SIZES } from '../../domain/pictures/picture-address';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { findAccount } from '../../platform/auth/find-account';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import type { Services } from '../../platform/services';
import { deletePicture, findPicture, nextCheck, type Picture } from './stored-pictures';

export function addressesOf({ url }: Picture): string[] {
  return PICTURE_SIZES.map((size) => inSize(url, size));
}

const findsAny = async (query: Query) => !(await query.select().limit(1).get()).empty;

/** Whether a group, a club or the further meetings of a series show it. */
export async function isCover(db: Firestore, picture: Picture): Promise<boolean> {
  const imageUrl = addressesOf(picture);
  const { groupsWithPicture, clubsWithPicture, templatesWithPicture } = QUERIES;
  for (const shape of [groupsWithPicture, clubsWithPicture, templatesWithPicture]) {
    if (await findsAny(buildQuery(db, shape, { imageUrl }))) return true;
  }
  return false;
}

/** Auth is asked too, since a client may set a photo there and never tell the API. */
export async function isFace({ db, auth }: Services, picture: Picture): Promise<boolean> {
  const photoURL = addressesOf(picture);
  const uploader = picture.userId === null ? null : await findAccount(auth, picture.userId);
  if (photoURL.includes(uploader?.photoURL ?? '')) return true;
  return findsAny(buildQuery(db, QUERIES.usersWithPicture, { photoURL }));
}

/** Deletes a picture that is due and that nothing uses, or else puts off its next check. */
export function checkPicture(services: Services, id: string): Promise<void> {
  const { db, now } = services;
  // Only the picture is locked: an upload of the same file meanwhile must keep it.
  return inTransaction(db, async (transaction) => {
    const picture = await findPicture(db, transaction, id);
    if (!picture || picture.checkAt > now()) return;
    // One that an operator has hidden is kept, so that it can be restored.
    const kept = picture.hiddenWith.some((cause) => cause !== 'cover');
    const used = kept || (await isCover(db, picture)) || (await isFace(services, picture));
    if (used) transaction.update(db.doc(DOCUMENTS.picture(id)), { checkAt: nextCheck(now()) });
    else deletePicture(db, transaction, id);
  });
}
