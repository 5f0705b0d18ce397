import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { verbatim } from '@domain/language/phrase';
import { Unreachable } from '@/lib/failure';
import { send } from './send';

const fetch = vi.fn<typeof globalThis.fetch>();
const busy = () =>
  Response.json({ error: 'Busy.', code: 'busy' }, { status: 503, headers: { 'Retry-After': '2' } });

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', fetch.mockReset());
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('asks a busy server again, no sooner than it was told to', async () => {
  fetch.mockResolvedValueOnce(busy()).mockResolvedValueOnce(new Response('', { status: 201 }));
  const reply = send('/api/bookings');
  await vi.advanceTimersByTimeAsync(1_999);
  expect(fetch).toHaveBeenCalledTimes(1);
  await vi.runAllTimersAsync();
  expect((await reply).status).toBe(201);
});

it('gives up on a server that stays busy', async () => {
  fetch.mockImplementation(() => Promise.resolve(busy()));
  const failure = send('/api/bookings').catch((error: unknown) => error);
  await vi.runAllTimersAsync();
  expect(await failure).toMatchObject({ code: 'busy' });
  expect(fetch).toHaveBeenCalledTimes(4);
});

it('throws a refusal with its sentence and fields', async () => {
  const body = { error: 'Too long.', code: 'invalid-input', fields: { groupName: 'Too long.' } };
  fetch.mockResolvedValue(Response.json(body, { status: 400 }));
  await expect(send('/api/groups')).rejects.toMatchObject({
    name: 'Refusal',
    reason: verbatim('Too long.'),
    fields: { groupName: verbatim('Too long.') },
  });
});

it('tells no answer from a broken one', async () => {
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  await expect(send('/api/groups')).rejects.toBeInstanceOf(Unreachable);
  fetch.mockResolvedValueOnce(new Response('<h1>Bad gateway</h1>', { status: 502 }));
  await expect(send('/api/groups')).rejects.toThrow('The API answered 502.');
});
