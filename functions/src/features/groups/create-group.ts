import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import { newGroup } from '../../domain/decide/new-group';
import type { groupInput } from '../../domain/groups/group-input';
import type { Member } from '../../domain/people/member';
import { newId } from '../../platform/firestore/new-id';
import type { Services } from '../../platform/services';
import { writeChanges } from '../group-writer/write-changes';
import { startSeries } from '../series/add-meetings';
import { allowedHome } from './change-home';
import { decide } from '../../domain/decide/decide';
import { phrase } from '../../domain/language/phrase';
import { groupNotFound, invalidField, Refusal } from '../../domain/refusal';
import type { Publisher } from '../../platform/auth/site-standing';
import { enqueue } from '../../platform/jobs/enqueue';
import { readState } from '../group-writer/read-state';
import { inviteMissedJob } from '../notices/invite-missed';

/** The change to the group that people missed out on. Throws a Refusal unless it is this member's. */
async function offerDate(
  db: Firestore,
  transaction: Transaction,
  id: string,
  by: Member,
  now: Date,
) {
  const commands = [{ type: 'offer-date', by }] as const;
  const before = await readState(db, transaction, id, commands);
  if (!before) throw groupNotFound();
  const { state: after, outcomes } = decide(before, commands, now);
  if (outcomes[0] instanceof Refusal) throw outcomes[0];
  return { before, after };
}

/** Writes a new group, or all the meetings of a new series, and returns their ids. */
export async function createGroup(
  { db, now }: Services,
  transaction: Transaction,
  owner: Member & Publisher,
  { repeat, overflowOf, clubId, visibility, ...details }: z.output<typeof groupInput>,
): Promise<string[]> {
  const id = newId(db);
  const home = await allowedHome(db, transaction, owner, { clubId, visibility });
  if (repeat && overflowOf) throw invalidField('repeat', phrase('input.overflowRepeats'));
  if (repeat) return startSeries({ db, transaction, owner, now: now() }, id, details, repeat, home);
  const after = newGroup(id, details, owner, now(), undefined, home);
  const full = overflowOf ? await offerDate(db, transaction, overflowOf, owner, now()) : null;
  const made = { before: null, after, unannounced: full !== null };
  await writeChanges(db, transaction, full ? [made, full] : [made], [], null, now());
  if (full) enqueue(db, transaction, inviteMissedJob(id, full.before.group), now());
  return [id];
}
