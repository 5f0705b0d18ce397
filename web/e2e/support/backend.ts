import { address, ports, PROJECT_ID } from '../../../scripts/lib/ports';

const { auth, firestore, hosting } = ports();

export const SITE = address(hosting);
export const IDENTITY = `${address(auth)}/identitytoolkit.googleapis.com/v1`;
export const DATABASE = `projects/${PROJECT_ID}/databases/(default)/documents`;
export const FIRESTORE = `${address(firestore)}/v1`;

/** The token that the emulators take for an administrator's. */
export const ADMIN = 'owner';

/** Sends JSON, and throws unless the answer is a success. */
export async function call<Reply>(
  method: string,
  url: string,
  token: string | null,
  body?: unknown,
): Promise<Reply> {
  const response = await fetch(url, {
    method,
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  if (!response.ok)
    throw new Error(`${method} ${url}: ${response.status} ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** A word that no other test, and no sample, uses. */
export function uniqueWord(): string {
  return `x${crypto.randomUUID().slice(0, 8)}`;
}
