import type { Auth } from 'firebase/auth';
import { afterEach, expect, it, vi } from 'vitest';
import { unsubscribe } from '@/features/notices/api/unsubscribe';
import { answerByLink } from '@/features/still-coming/api/answer-by-link';
import type { AskedBooking } from '@/features/still-coming/api/get-asked-booking';
import { setAuthForApi } from '@/lib/api/client';

const UNANSWERED = { status: 'booked', confirmed: false } as AskedBooking;

afterEach(() => vi.unstubAllGlobals());

it.for([
  ['unsubscribe', () => unsubscribe('mailed')],
  ['still-coming', () => answerByLink('mailed', UNANSWERED, true)],
] as const)('the %s link works when the sign-in cannot be renewed', async ([route, press]) => {
  const currentUser = { getIdToken: () => Promise.reject(new Error('auth/user-token-expired')) };
  setAuthForApi({ currentUser } as unknown as Auth);
  const fetch = vi.fn<typeof globalThis.fetch>(async () => Response.json(UNANSWERED));
  vi.stubGlobal('fetch', fetch);
  await press();
  expect(fetch).toHaveBeenCalledExactlyOnceWith(
    `/api/${route}/mailed`,
    expect.objectContaining({ method: 'POST' }),
  );
});
