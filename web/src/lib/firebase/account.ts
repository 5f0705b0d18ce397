import { updateProfile, type Auth, type User } from 'firebase/auth';
import { phrase } from '@domain/language/phrase';
import { Refusal } from '@domain/refusal';

export interface Profile {
  displayName: string;
  photoURL: string;
}

export function signedInUser(auth: Auth): User {
  if (auth.currentUser) return auth.currentUser;
  throw new Refusal('sign-in-required', phrase('failure.sessionEnded'));
}

/** Brings the page and the ID token up to date. */
export async function refreshAccount(user: User): Promise<void> {
  await user.getIdToken(true);
  await user.reload();
}

export async function saveProfile(user: User, profile: Profile): Promise<void> {
  await updateProfile(user, profile);
  await refreshAccount(user);
}
