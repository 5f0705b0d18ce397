import type { Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import type { groupInput } from '../domain/group-input';
import type { Member } from '../domain/member';
import { newGroup } from '../domain/new-group';
import { writeChanges } from '../places/write-changes';
import { startSeries } from '../series/add-meetings';
import type { Services } from '../services';
import { newId } from '../store/new-id';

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
