import type { Auth, UserRecord } from 'firebase-admin/auth';
import { errorCode } from '../firestore/errors';

/** Null once the account is deleted. */
export async function findAccount(auth: Auth, uid: string): Promise<UserRecord | null> {
  return auth.getUser(uid).catch((error: unknown) => {
    if (errorCode(error) === 'auth/user-not-found') return null;
    throw error;
  });
}

export async function findAccountByEmail(
  auth: Auth,
  email: string,
): Promise<UserRecord | undefined> {
  return (await auth.getUsers([{ email }])).users[0];
}
