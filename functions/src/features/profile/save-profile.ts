import type { Auth } from 'firebase-admin/auth';
import * as z from 'zod/mini';
import { phrase } from '../../domain/language/phrase';
import type { Member } from '../../domain/people/member';
import { invalidField } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { sameProfile, toProfile, type Profile } from '../../platform/auth/profile';
import { errorCode } from '../../platform/firestore/errors';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { enqueueProfileCopy } from './copy-profile';

/** `users/{uid}`, once its profile has reached all of the member's groups and bookings. */
const copiedSchema = z.object({
  displayName: z.string(),
  photoURL: z.string(),
  copied: z.literal(true),
});

async function updateAccount(auth: Auth, member: Member, { name, photo }: Profile) {
  const changes = {
    ...(name !== member.name && { displayName: name }),
    ...(photo !== member.photo && { photoURL: new URL(photo).href }),
  };
  await auth.updateUser(member.uid, changes).catch((error: unknown) => {
    if (errorCode(error) !== 'auth/invalid-photo-url') throw error;
    throw invalidField('photoURL', phrase('input.photoNotEncoded'));
  });
}

/** Makes this the member's profile in Auth, and has it copied to wherever they are shown. */
export async function saveProfile(
  services: Services,
  member: Member,
  profile: Profile,
): Promise<void> {
  const { auth, db, now } = services;
  const user = db.doc(DOCUMENTS.user(member.uid));
  const copied = copiedSchema.safeParse((await user.get()).data()).data;
  const changed = !sameProfile(member, profile);
  if (!changed && copied && sameProfile(toProfile(copied), profile)) return;

  await withAllowance(services, 'profileChanges', member.uid, async () => {
    if (changed) await updateAccount(auth, member, profile);
    const writes = db.batch();
    const stored = { displayName: profile.name, photoURL: profile.photo, copied: false };
    writes.set(user, stored, { merge: true });
    enqueueProfileCopy(db, writes, member.uid, profile, now());
    await writes.commit();
  });
}
