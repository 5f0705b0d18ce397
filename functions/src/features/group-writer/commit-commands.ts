import type { Firestore } from 'firebase-admin/firestore';
import type { Command, Outcome } from '../../domain/decide/commands';
import { decide } from '../../domain/decide/decide';
import type { Refusal } from '../../domain/refusal';
import { decideStored, type Decided } from './decide-stored';
import { readSeries } from './read-series';
import { readState } from './read-state';
import { writeChanges } from './write-changes';

const RUSHED: Command['type'][] = ['book', 'hold-by-mail'];

/** The series, if the group is in one and has changed in a way that may bear on it. */
function touchedSeries({ before, after }: Decided, now: Date): string | null {
  if (!before) return null;
  const { revision, relistAt, seriesId } = before.group;
  return revision !== after?.group.revision || (relistAt && relistAt <= now) ? seriesId : null;
}

/**
 * Reads a group, decides these commands and writes the result, in one transaction. `mayBeFull` is a
 * guess, which changes what this costs and never what it answers.
 */
export async function commitCommands(
  db: Firestore,
  groupId: string,
  commands: readonly Command[],
  clock: () => Date,
  mayBeFull: boolean,
): Promise<(Outcome | Refusal)[]> {
  // Most of a rush comes once the group is full. One consistent read answers that, with no lock.
  if (mayBeFull && commands.every(({ type }) => RUSHED.includes(type))) {
    const state = await readState(db, db, groupId, commands);
    const decision = decide(state, commands, clock());
    if (decision.state === state) return decision.outcomes;
  }

  // eslint-disable-next-line no-restricted-properties -- It must be tried only once; see below.
  return db.runTransaction(
    async (transaction) => {
      const decided = await decideStored(db, transaction, groupId, commands, clock);
      const seriesId = touchedSeries(decided, clock());
      const series = seriesId === null ? null : await readSeries(db, transaction, seriesId);
      const update = series && { stored: series, planned: series };
      await writeChanges(db, transaction, [decided], decided.events, update, clock());
      return decided.outcomes;
    },
    // The caller retries, sooner than the SDK would and with whoever has arrived since.
    { maxAttempts: 1 },
  );
}
