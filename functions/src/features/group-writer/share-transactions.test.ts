import { GrpcStatus } from 'firebase-admin/firestore';
import { afterEach, expect, test, vi } from 'vitest';
import { sharingTransactions } from './share-transactions';

const pause = vi.hoisted(() => vi.fn<(ms: number) => Promise<void>>());
vi.mock('node:timers/promises', () => ({ setTimeout: pause }));

afterEach(() => {
  vi.restoreAllMocks();
  pause.mockClear();
});

test.for([
  { chance: 0, pauses: [400, 800, 800] },
  { chance: 1, pauses: [800, 1_600, 1_600] },
])('by a chance of $chance, the loser of a lock pauses $pauses ms', async ({ chance, pauses }) => {
  vi.spyOn(Math, 'random').mockReturnValue(chance);
  const lost = Object.assign(new Error('Too much contention.'), { code: GrpcStatus.ABORTED });
  const outcome = { changed: true, status: null };
  let losses = pauses.length;
  const send = sharingTransactions(() =>
    losses-- > 0 ? Promise.reject(lost) : Promise.resolve([outcome]),
  );

  expect(await send('a'.repeat(20), { type: 'meet-deadlines' })).toBe(outcome);
  expect(pause.mock.calls.flat()).toEqual(pauses);
});
