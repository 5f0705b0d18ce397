import {
  browserPopupRedirectResolver,
  GoogleAuthProvider,
  signInWithPopup,
  type Auth,
} from 'firebase/auth';
import type { Api } from '@/lib/api/use-api';

export async function signInWithGoogle(auth: Auth, api: Api): Promise<void> {
  const provider = new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' });
  const { user } = await signInWithPopup(auth, provider, browserPopupRedirectResolver);
  const { displayName, email, photoURL } = user;
  // Nothing waits for this copy of the profile: the next sign-in sends it again.
  api('POST', '/users', { body: { displayName, email, photoURL } }).catch(console.warn);
}
