import { createUserWithEmailAndPassword, sendEmailVerification, type Auth } from 'firebase/auth';
import type { SignUpDetails } from '@/features/auth/account-input';
import { saveProfile, signedInUser } from '@/lib/firebase/account';

export async function signUp(auth: Auth, details: SignUpDetails): Promise<void> {
  const { user } = await createUserWithEmailAndPassword(auth, details.email, details.password);
  // The account stands without either step, and the profile page offers both again.
  await saveProfile(user, { displayName: details.name, photoURL: details.url }).catch(console.warn);
  await sendEmailVerification(user).catch(console.warn);
}

/** Gives the new account the picture that could be uploaded only once it existed. */
export function saveUploadedPhoto(
  auth: Auth,
  displayName: string,
  photoURL: string,
): Promise<void> {
  return saveProfile(signedInUser(auth), { displayName, photoURL });
}
