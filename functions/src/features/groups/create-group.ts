import type { Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import type { groupInput } from '../../domain/groups/group-input';
import type { Member } from '../../domain/people/member';
import { newGroup } from '../../domain/decide/new-group';
import { writeChanges } from '../group-writer/write-changes';
import { startSeries } from '../series/add-meetings';
import type { Services } from '../../platform/services';
import { newId } from '../../platform/firestore/new-id';

/** Writes a new group, or all the meetings of a new series, and returns their ids. */
export async function createGroup(
  { db, now }: Services,
  transaction: Transaction,
  owner: Member,
  { repeat, ...details }: z.output<typeof groupInput>,
): Promise<string[]> {
  const id = newId(db);
  if (repeat) return startSeries({ db, transaction, owner, now: now() }, id, details, repeat);
  const after = newGroup(id, details, owner, now());
  await writeChanges(db, transaction, [{ before: null, after }], [], null, now());
  return [id];
}
