import { setTimeout as pause } from 'node:timers/promises';

/** A turn that takes longer than this no longer holds up the next. */
export const PATIENCE_MS = 4_000;
const MOST_AT_ONCE = 8;

/**
 * Acts on items in order, for as long as `goOn` says. Each starts when the one before has finished
 * or has had `patienceMs`. `act` must not reject.
 */
export async function overlapSlowOnes<Item>(
  items: readonly Item[],
  patienceMs: number,
  goOn: () => boolean,
  act: (item: Item) => Promise<void>,
): Promise<void> {
  const running = new Set<Promise<void>>();
  for (const item of items) {
    if (running.size >= MOST_AT_ONCE) await Promise.race(running);
    if (!goOn()) break;
    const turn: Promise<void> = act(item).finally(() => running.delete(turn));
    running.add(turn);
    await Promise.race([turn, pause(patienceMs, undefined, { ref: false })]);
  }
  await Promise.all(running);
}
