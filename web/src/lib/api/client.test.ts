import type { Auth } from 'firebase/auth';
import { afterEach, expect, it, vi } from 'vitest';
import { api, setAuthForApi } from './client';

function setUp(reply: object, status = 200) {
  const signOut = vi.fn();
  const currentUser = { getIdToken: async () => 'secret' };
  setAuthForApi({ currentUser, signOut, authStateReady: vi.fn() } as unknown as Auth);
  const fetch = vi.fn<typeof globalThis.fetch>(async () => Response.json(reply, { status }));
  vi.stubGlobal('fetch', fetch);
  return { fetch, signOut };
}

afterEach(() => vi.unstubAllGlobals());

it('escapes parameters, leaves out an undefined query, and sends the body as the member', async () => {
  const { fetch } = setUp({ modifiedCount: 1 });
  const reply = await api('PATCH /groups/{id}', {
    params: { id: 'a/b' },
    query: { scope: 'later', exceptions: undefined },
    body: { maxMembers: 9 },
  });
  expect(reply).toEqual({ modifiedCount: 1 });
  expect(fetch).toHaveBeenCalledWith(
    '/api/groups/a%2Fb?scope=later',
    expect.objectContaining({
      method: 'PATCH',
      body: '{"maxMembers":9}',
      headers: { 'Content-Type': 'application/json', Authorization: 'Bearer secret' },
    }),
  );
});

it.for([
  [undefined, { Authorization: 'Bearer secret' }, 1],
  ['optional', { Authorization: 'Bearer secret' }, 0],
  ['none', {}, 0],
] as const)(
  'on a 401, signs out only a call as the member (token: %s)',
  async ([token, headers, signOuts]) => {
    const { fetch, signOut } = setUp({ code: 'sign-in-required', error: 'Sign in.' }, 401);
    await expect(api('GET /features', { token })).rejects.toMatchObject({
      code: 'sign-in-required',
    });
    expect(fetch).toHaveBeenCalledWith('/api/features', expect.objectContaining({ headers }));
    expect(signOut).toHaveBeenCalledTimes(signOuts);
  },
);
