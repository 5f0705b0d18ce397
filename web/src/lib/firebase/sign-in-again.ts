import {
  browserPopupRedirectResolver,
  EmailAuthProvider,
  GoogleAuthProvider,
  reauthenticateWithCredential,
  reauthenticateWithPopup,
  type User,
} from 'firebase/auth';
import { phrase } from '@domain/language/phrase';
import { invalidField } from '@domain/refusal';
import { errorCode } from '@/lib/failure';
import { hasFreshLinkSignIn } from '@/lib/link-sign-in';

const WRONG_PASSWORD = ['auth/invalid-credential', 'auth/wrong-password', 'auth/missing-password'];

/** By a password, a mailed link or both: Auth gives them one provider, and does not say which. */
export function signsInByEmail(user: User): boolean {
  return user.providerData.some(({ providerId }) => providerId === EmailAuthProvider.PROVIDER_ID);
}

/** Makes the user's sign-in recent, by their password or through Google, unless a link just has. */
export async function signInAgain(user: User, password: string): Promise<void> {
  if (hasFreshLinkSignIn(user.uid)) return;
  if (signsInByEmail(user)) return signInWithPassword(user, password);
  const google = new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' });
  await reauthenticateWithPopup(user, google, browserPopupRedirectResolver);
}

export async function signInWithPassword(user: User, password: string): Promise<void> {
  const credential = EmailAuthProvider.credential(user.email ?? '', password);
  await reauthenticateWithCredential(user, credential).catch((error: unknown) => {
    const wrong = WRONG_PASSWORD.includes(errorCode(error) ?? '');
    throw wrong
      ? invalidField('currentPassword', phrase('account.signInAgain.wrongPassword'))
      : error;
  });
}
