import { sendPasswordResetEmail, type Auth } from 'firebase/auth';
import { errorCode } from '@/lib/failure';
import { paths } from '@/lib/paths';

/** A mailed link opens without this tab's history, so the way back travels in the link. */
export async function askForResetLink(auth: Auth, email: string, from: string): Promise<void> {
  if (from === paths.home) return sendPasswordResetEmail(auth, email);
  const url = `${location.origin}${paths.signIn}?${String(new URLSearchParams({ from }))}`;
  await sendPasswordResetEmail(auth, email, { url }).catch((error: unknown) => {
    // The site's domain may be missing from Auth's list, which must not stop the reset.
    if (errorCode(error) !== 'auth/unauthorized-continue-uri') throw error;
    return sendPasswordResetEmail(auth, email);
  });
}
