import {
  browserPopupRedirectResolver,
  GoogleAuthProvider,
  signInWithPopup,
  type Auth,
} from 'firebase/auth';
import { syncProfile } from '@/entities/person/api/sync-profile';

export async function signInWithGoogle(auth: Auth): Promise<void> {
  const provider = new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' });
  const { user } = await signInWithPopup(auth, provider, browserPopupRedirectResolver);
  const { displayName, email, photoURL } = user;
  // The server ignores this address, which stays with Firebase Auth alone.
  const profile = { displayName, email, photoURL };
  // Nothing waits for this copy of the profile: the next sign-in sends it again.
  syncProfile(profile).catch(console.warn);
}
