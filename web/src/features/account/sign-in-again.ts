import {
  browserPopupRedirectResolver,
  EmailAuthProvider,
  GoogleAuthProvider,
  reauthenticateWithCredential,
  reauthenticateWithPopup,
  type User,
} from 'firebase/auth';

export function hasPassword(user: User): boolean {
  return user.providerData.some(({ providerId }) => providerId === EmailAuthProvider.PROVIDER_ID);
}

/** Gives the user a fresh token: by their password if they have one, else through Google. */
export async function signInAgain(user: User, password: string): Promise<void> {
  await (hasPassword(user)
    ? reauthenticateWithCredential(user, EmailAuthProvider.credential(user.email ?? '', password))
    : reauthenticateWithPopup(user, new GoogleAuthProvider(), browserPopupRedirectResolver));
}
