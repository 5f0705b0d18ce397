import { setTimeout as pause } from 'node:timers/promises';
import type { Command, Outcome } from '../../domain/decide/commands';
import { isGroupId } from '../../domain/groups/group';
import { busy, groupNotFound, type Refusal } from '../../domain/refusal';
import { isTransientError } from '../../platform/firestore/errors';
import type { SendCommand } from '../../platform/services';

type Commit = (
  groupId: string,
  commands: Command[],
  mayBeFull: boolean,
) => Promise<(Outcome | Refusal)[]>;

interface Sender {
  command: Command;
  answer: (outcome: Outcome | Error) => void;
}

const MOST_PER_TRANSACTION = 100;
/** After this a sender is told to try again, well before Hosting's 60 seconds run out. */
const PATIENCE_MS = 25_000;
const FIRST_PAUSE_MS = 800;
const LONGEST_PAUSE_MS = 1_600;

const tookEffect = (outcome: Outcome | Refusal) => !(outcome instanceof Error) && outcome.changed;

/**
 * Lets the commands for one group wait in this instance and go in one transaction. Correctness
 * rests on the transaction alone; sharing it stops a rush from fighting over the group's lock.
 */
export function sharingTransactions(commit: Commit): SendCommand {
  const queues = new Map<string, Set<Sender>>();

  async function drain(groupId: string, queue: Set<Sender>): Promise<void> {
    let longestPause = FIRST_PAUSE_MS;
    let mayBeFull = false;
    while (queue.size > 0) {
      const senders = [...queue].slice(0, MOST_PER_TRANSACTION);
      try {
        const commands = senders.map(({ command }) => command);
        const outcomes = await commit(groupId, commands, mayBeFull);
        outcomes.forEach((outcome, index) => senders[index]?.answer(outcome));
        mayBeFull = !outcomes.every(tookEffect);
        longestPause = FIRST_PAUSE_MS;
      } catch (error) {
        mayBeFull = true;
        if (isTransientError(error)) {
          // Half is certain, so that the winner of the lock can serve its queue undisturbed.
          // Chance keeps the losers out of step. Those who arrive meanwhile join the next try.
          await pause((longestPause * (1 + Math.random())) / 2);
          longestPause = Math.min(2 * longestPause, LONGEST_PAUSE_MS);
        } else {
          const failure = error instanceof Error ? error : new Error(String(error));
          for (const sender of senders) sender.answer(failure);
        }
      }
    }
    queues.delete(groupId);
  }

  return async (groupId, command) => {
    if (!isGroupId(groupId)) throw groupNotFound();
    const queue = queues.get(groupId) ?? new Set<Sender>();

    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => sender.answer(busy()), PATIENCE_MS);
      const sender: Sender = {
        command,
        answer(outcome) {
          clearTimeout(timer);
          queue.delete(sender);
          if (outcome instanceof Error) reject(outcome);
          else resolve(outcome);
        },
      };
      queue.add(sender);
      if (queues.has(groupId)) return;
      queues.set(groupId, queue);
      void drain(groupId, queue);
    });
  };
}
