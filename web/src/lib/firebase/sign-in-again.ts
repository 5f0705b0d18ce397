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

const WRONG_PASSWORD = ['auth/invalid-credential', 'auth/wrong-password', 'auth/missing-password'];

export function hasPassword(user: User): boolean {
  return user.providerData.some(({ providerId }) => providerId === EmailAuthProvider.PROVIDER_ID);
}

/** Gives the user a fresh token: by their password if they have one, else through Google. */
export async function signInAgain(user: User, password: string): Promise<void> {
  if (!hasPassword(user)) {
    const google = new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' });
    await reauthenticateWithPopup(user, google, browserPopupRedirectResolver);
    return;
  }
  const credential = EmailAuthProvider.credential(user.email ?? '', password);
  await reauthenticateWithCredential(user, credential).catch((error: unknown) => {
    const wrong = WRONG_PASSWORD.includes(errorCode(error) ?? '');
    throw wrong
      ? invalidField('currentPassword', phrase('account.signInAgain.wrongPassword'))
      : error;
  });
}
