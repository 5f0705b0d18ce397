import { logger } from 'firebase-functions/logger';
import { overlapSlowOnes, PATIENCE_MS } from '../jobs/overlap';
import { faultOf } from './send-mail';

/** With the longest that one mail can take, this stays within a job's lease. */
const STARTING_MS = 40_000;

interface Mailer<Item> {
  send: (item: Item) => Promise<void>;
  /** Gives a mail that failed by a fault of its own a job of its own. */
  tryAlone: (item: Item) => void;
  /** The mail server has refused its recipient for good. */
  refused?: (item: Item) => void;
  /** How many one step takes on. */
  most?: number;
}

/**
 * One step of a job that sends a mail for each item. It resolves to those that are left, and throws
 * if it got nowhere. Items are logged, so they must hold no address.
 */
export async function mailInTurn<Item>(
  items: readonly Item[],
  { send, tryAlone, refused, most }: Mailer<Item>,
): Promise<Item[]> {
  const stopAt = performance.now() + STARTING_MS;
  const left = new Set(items);
  const faults: unknown[] = [];
  const goOn = () => faults.length === 0 && performance.now() < stopAt;

  await overlapSlowOnes(items.slice(0, most), PATIENCE_MS, goOn, async (item) => {
    try {
      await send(item);
    } catch (error) {
      const fault = faultOf(error);
      if (fault === 'no-such-recipient') {
        logger.warn('The mail server refused a recipient for good.', item);
        refused?.(item);
      } else if (fault === 'this-mail' && items.length > 1) {
        tryAlone(item);
      } else {
        faults.push(error);
        return;
      }
    }
    left.delete(item);
  });

  if (faults.length > 0 && left.size === items.length) throw faults[0];
  return [...left];
}
