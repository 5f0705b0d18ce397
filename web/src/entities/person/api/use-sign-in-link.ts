import { useState } from 'react';
import { isSitePath } from '@domain/pages/site-path';
import { api } from '@/lib/api/client';
import { paths } from '@/lib/paths';

/** Mails a link that signs in and leads to `next`. Asking again repeats or moves the one request. */
export function useSignInLink(next: string): (email: string) => Promise<void> {
  const [key] = useState(() => crypto.randomUUID());
  return async (email) => {
    const body = { email, key, next: isSitePath(next) ? next : paths.home };
    await api('POST /sign-in/by-mail', { body, token: 'none' });
  };
}
