import { applyActionCode, checkActionCode, signOut, type Auth } from 'firebase/auth';
import { errorCode } from '@/lib/failure';
import { refreshAccount } from '@/lib/firebase/account';
import { noteLinkUsed, wasLinkUsed } from '@/lib/session';

const running = new Map<string, Promise<unknown>>();

/** A code works only once, and its page may be shown again or reloaded. Undefined for a repeat. */
async function onlyOnce<Result>(
  code: string,
  apply: () => Promise<Result>,
): Promise<Result | undefined> {
  if (wasLinkUsed(code)) return undefined;
  const applying = running.get(code) ?? apply();
  running.set(code, applying);
  const result = await applying.catch((error: unknown) => {
    running.delete(code);
    throw error;
  });
  noteLinkUsed(code);
  return result as Result;
}

export async function verifyEmail(auth: Auth, code: string): Promise<true> {
  const refresh = async (): Promise<void> => {
    await auth.authStateReady();
    // The address is verified even if this tab does not hear of it yet.
    if (auth.currentUser) await refreshAccount(auth.currentUser).catch(console.warn);
  };
  try {
    await onlyOnce(code, () => applyActionCode(auth, code).finally(refresh));
  } catch (error) {
    // It may have been used on another device.
    const used = errorCode(error) === 'auth/invalid-action-code';
    if (!used || !auth.currentUser?.emailVerified) throw error;
  }
  return true;
}

/** Moves an account to the address of the link. That address is not known on a second visit. */
export async function moveEmail(auth: Auth, code: string): Promise<{ email: string | undefined }> {
  const email = await onlyOnce(code, async () => {
    const { data } = await checkActionCode(auth, code);
    await applyActionCode(auth, code);
    await auth.authStateReady();
    // Firebase has ended the account's sessions.
    if (auth.currentUser?.email === data.previousEmail) await signOut(auth);
    return data.email ?? undefined;
  });
  return { email };
}
