import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { inRoot } from '../../../scripts/lib/folders';
import { ADMIN, call, DATABASE, FIRESTORE } from './backend';
import type { TestGroup } from './groups';
import type { Member } from './members';
import { expect } from './test';

type Deadline = 'decideAt' | 'askAt' | 'drawAt' | 'lapseAt' | 'question.answerBy';

const stored = ({ id }: TestGroup): string => `${FIRESTORE}/${DATABASE}/groups/${id}`;

/**
 * Moves one group's deadlines back, and sweeps at the real time. A sweep under a moved clock would
 * act on the groups of every other test as well.
 */
export async function reachDeadlines(group: TestGroup, ...deadlines: Deadline[]): Promise<void> {
  const past = { timestampValue: new Date(Date.now() - 1).toISOString() };
  const question = { mapValue: { fields: { answerBy: past } } };
  const fields = {
    nextDueAt: past,
    decideAt: past,
    askAt: past,
    drawAt: past,
    lapseAt: past,
    question,
  };
  const mask = ['nextDueAt', ...deadlines].map((field) => `updateMask.fieldPaths=${field}`);
  await call('PATCH', `${stored(group)}?${mask.join('&')}`, ADMIN, { fields });
  await promisify(execFile)(process.execPath, [inRoot('scripts/run.js'), 'sweep']);
}

/** As if the half hour of each place that is held by mail were up. */
export async function lapseMailHolds(group: TestGroup): Promise<void> {
  const path = `${stored(group)}/private/mailHolds`;
  const holds = JSON.stringify(await call('GET', path, ADMIN));
  const { fields } = JSON.parse(holds, (name, value) =>
    name === 'until' ? { timestampValue: new Date(0).toISOString() } : value,
  );
  await call('PATCH', path, ADMIN, { fields });
  await reachDeadlines(group, 'lapseAt');
}

/** Waits until the server has recorded that "Still coming?" reached this member by mail. */
export async function questionMailed({ uid }: Member, group: TestGroup): Promise<void> {
  const read = () => call('GET', `${stored(group)}/bookings/${uid}`, ADMIN);
  await expect.poll(read).toHaveProperty('fields.askedAt.timestampValue');
}
