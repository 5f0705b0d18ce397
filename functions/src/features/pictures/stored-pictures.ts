import { createHash } from 'node:crypto';
import type { DocumentReference, Firestore, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { phrase } from '../../domain/language/phrase';
import { caseIdOf } from '../../domain/moderation/case';
import { hiddenWith, isHidden } from '../../domain/moderation/hiding';
import { isPictureId, PICTURE_SIZES, pictureUrl } from '../../domain/pictures/picture-address';
import { pictureNotFound, Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY, instant } from '../../domain/time/instant';
import { findCase } from '../../platform/firestore/read-case';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { encodePicture } from './encode-picture';

/** `pictures/{id}`. The bytes of each size are in a document of their own below it. */
export const pictureSchema = z.object({
  url: z.string(),
  /** Who uploaded it. Null once their account is gone and a club still shows it. */
  userId: z.nullable(z.string()),
  createdAt: instant,
  /** When the sweep next looks whether anything uses it. */
  checkAt: instant,
  hiddenWith,
});

export type Picture = z.infer<typeof pictureSchema>;

/** Long enough for a form that is left open over a weekend. */
export const nextCheck = (now: Date): Date => addTime(now, 7 * DAY);

/** The id may be any text from a URL. */
export async function findPicture(
  db: Firestore,
  reader: Firestore | Transaction,
  id: string,
): Promise<Picture | null> {
  const [stored] = isPictureId(id) ? await reader.getAll(db.doc(DOCUMENTS.picture(id))) : [];
  return stored?.exists ? pictureSchema.parse(stored.data()) : null;
}

/** Throws a Refusal if there is no such picture, or it is hidden. */
export async function readShownPicture(db: Firestore, id: string): Promise<Picture> {
  const picture = await findPicture(db, db, id);
  if (!picture || isHidden(picture)) throw pictureNotFound();
  return picture;
}

/** Stores an upload, and returns its address. Throws a Refusal if it will not do. */
export async function storePicture(services: Services, uid: string, file: Buffer): Promise<string> {
  const { db, now, settings } = services;
  return withAllowance(services, 'pictures', uid, async () => {
    const sizes = await encodePicture(file);
    // With its uploader in it, so that one person's erasure takes no picture of another's.
    const hash = createHash('sha256').update(`${settings.siteUrl} ${uid} `).update(sizes.large);
    const id = hash.digest('hex').slice(0, 32);
    const url = pictureUrl(settings.siteUrl, id);
    // Its case, which outlasts the picture.
    if ((await findCase(db, db, caseIdOf({ kind: 'picture', id })))?.state === 'hidden')
      throw new Refusal('invalid-input', phrase('refusals.hiddenPicture'));
    const picture = { url, userId: uid, createdAt: now(), checkAt: nextCheck(now()) };
    const writes = db.batch().set(db.doc(DOCUMENTS.picture(id)), picture, { merge: true });
    for (const size of PICTURE_SIZES) {
      writes.set(db.doc(DOCUMENTS.pictureSize(id, size)), { bytes: sizes[size] });
    }
    await writes.commit();
    return url;
  });
}

/** Even of a hidden picture. Null if there is no such picture or size. Both come from a URL. */
export async function readPictureBytes(
  db: Firestore,
  id: string,
  size: string,
): Promise<Buffer | null> {
  if (!isPictureId(id) || !PICTURE_SIZES.some((one) => one === size)) return null;
  const bytes: unknown = (await db.doc(DOCUMENTS.pictureSize(id, size)).get()).get('bytes');
  return Buffer.isBuffer(bytes) ? bytes : null;
}

/** A transaction or a batch. */
interface Writes {
  delete: (document: DocumentReference) => unknown;
}

export function deletePicture(db: Firestore, writes: Writes, id: string): void {
  writes.delete(db.doc(DOCUMENTS.picture(id)));
  for (const size of PICTURE_SIZES) writes.delete(db.doc(DOCUMENTS.pictureSize(id, size)));
}
