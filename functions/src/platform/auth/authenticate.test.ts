import type { Auth } from 'firebase-admin/auth';
import { expect, test } from 'vitest';
import { authenticate } from './authenticate';

const SIGNED_IN = 'Mon, 01 Mar 2027 12:00:00 GMT';

/** In production, unlike on the emulator, the SDK passes a token without looking at its account. */
function write(account: object) {
  const auth = {
    verifyIdToken: async () => ({ uid: 'ann', auth_time: Date.parse(SIGNED_IN) / 1_000 }),
    getUser: async () => account,
  };
  return authenticate(auth as unknown as Auth, 'Bearer token', true);
}

test('a write is refused if its account was disabled, or signed out since', async () => {
  await expect(write({ tokensValidAfterTime: SIGNED_IN })).resolves.toMatchObject({ uid: 'ann' });
  await expect(write({ disabled: true })).rejects.toMatchObject({ code: 'account-disabled' });
  await expect(
    write({ tokensValidAfterTime: 'Mon, 01 Mar 2027 12:00:01 GMT' }),
  ).rejects.toMatchObject({ code: 'sign-in-required' });
});
