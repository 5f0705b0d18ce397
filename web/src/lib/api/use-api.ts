import { signOut } from 'firebase/auth';
import { useAuth } from 'reactfire';
import type { RefusalCode } from '@domain/refusal';
import { errorCode } from '@/lib/failure';
import { send } from './send';

const SESSION_ENDED: string[] = ['sign-in-required', 'account-disabled'] satisfies RefusalCode[];

export type Api = (
  method: 'POST' | 'PATCH' | 'DELETE',
  path: string,
  options?: { body?: unknown; headers?: Record<string, string> },
) => Promise<unknown>;

/** Writes through the API as whoever is signed in, and signs out one whom it no longer accepts. */
export function useApi(): Api {
  const auth = useAuth();

  return async (method, path, { body, headers } = {}) => {
    const token = await auth.currentUser?.getIdToken();
    try {
      const response = await send(`/api${path}`, {
        method,
        body: JSON.stringify(body),
        headers: {
          ...(body !== undefined && { 'Content-Type': 'application/json' }),
          ...(token && { Authorization: `Bearer ${token}` }),
          ...headers,
        },
      });
      return (await response.json()) as unknown;
    } catch (error) {
      if (SESSION_ENDED.includes(errorCode(error) ?? '')) await signOut(auth);
      throw error;
    }
  };
}
