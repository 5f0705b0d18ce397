import { randomUUID } from 'node:crypto';
import { createServices } from '../../src/app/services';

export interface Account {
  uid: string;
  email: string;
  name: string;
  token: string;
}

const password = 'Pastime#1';

async function identityToolkit(method: string, body: object) {
  const host = process.env.FIREBASE_AUTH_EMULATOR_HOST;
  const url = `http://${host}/identitytoolkit.googleapis.com/v1/accounts:${method}?key=any`;
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...body, returnSecureToken: true }),
  });
  if (!response.ok) throw new Error(`Auth refused ${method}: ${await response.text()}`);
  return (await response.json()) as { idToken: string; localId: string };
}

/** A new account on the Auth emulator, signed in. */
export async function signUp(
  name = 'Test Member',
  {
    email = `member.${randomUUID()}@example.org`,
    verified = true,
    uid = randomUUID() as string,
  } = {},
): Promise<Account> {
  await createServices().auth.createUser({
    uid,
    email,
    password,
    displayName: name,
    photoURL: 'https://example.org/photo.png',
    emailVerified: verified,
  });
  const { idToken } = await identityToolkit('signInWithPassword', { email, password });
  return { uid, email, name, token: idToken };
}

/** As a browser does with Firebase's e-mail link. */
export async function signInWithLink({ email, link }: { email: string; link: string }) {
  const oobCode = new URL(link).searchParams.get('oobCode');
  const { idToken, localId } = await identityToolkit('signInWithEmailLink', { email, oobCode });
  return { uid: localId, email, name: '', token: idToken } satisfies Account;
}

export async function signUpMany(count: number): Promise<Account[]> {
  const accounts: Account[] = [];
  while (accounts.length < count) {
    const length = Math.min(20, count - accounts.length);
    const names = Array.from({ length }, (_, index) => `Member ${accounts.length + index + 1}`);
    accounts.push(...(await Promise.all(names.map((name) => signUp(name)))));
  }
  return accounts;
}
