import type { Auth, UserRecord } from 'firebase-admin/auth';

export async function findAccountByEmail(
  auth: Auth,
  email: string,
): Promise<UserRecord | undefined> {
  return (await auth.getUsers([{ email }])).users[0];
}
