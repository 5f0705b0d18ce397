import { signOut } from 'firebase/auth';
import { useCallback } from 'react';
import { useAuth } from 'reactfire';
import type { RefusalCode } from '@domain/refusal';
import { errorCode } from '@/lib/failure';
import { send } from './send';

const SESSION_ENDED: string[] = ['sign-in-required', 'account-disabled'] satisfies RefusalCode[];

export type Api<Reply = unknown> = (
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE',
  path: string,
  options?: { body?: unknown; headers?: Record<string, string> },
) => Promise<Reply>;

/** Calls the API as whoever is signed in, and signs out one whom it no longer accepts. */
export function useRawApi(): Api<Response> {
  const auth = useAuth();

  return useCallback(
    async (method, path, { body, headers } = {}) => {
      const token = await auth.currentUser?.getIdToken();
      try {
        return await send(`/api${path}`, {
          method,
          body: JSON.stringify(body),
          headers: {
            ...(body !== undefined && { 'Content-Type': 'application/json' }),
            ...(token && { Authorization: `Bearer ${token}` }),
            ...headers,
          },
        });
      } catch (error) {
        if (SESSION_ENDED.includes(errorCode(error) ?? '')) await signOut(auth);
        throw error;
      }
    },
    [auth],
  );
}

/** The same, for the calls that answer in JSON. */
export function useApi(): Api {
  const call = useRawApi();
  return useCallback(async (...request) => (await call(...request)).json() as unknown, [call]);
}
