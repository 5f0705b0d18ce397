import type { Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import { newGroup } from '../../domain/decide/new-group';
import type { groupInput } from '../../domain/groups/group-input';
import type { Member } from '../../domain/people/member';
import { newId } from '../../platform/firestore/new-id';
import type { Services } from '../../platform/services';
import { writeChanges } from '../group-writer/write-changes';
import { startSeries } from '../series/add-meetings';
import { allowedHome } from './change-home';

/** Writes a new group, or all the meetings of a new series, and returns their ids. */
export async function createGroup(
  { db, now }: Services,
  transaction: Transaction,
  owner: Member,
  { repeat, clubId, visibility, ...details }: z.output<typeof groupInput>,
): Promise<string[]> {
  const id = newId(db);
  const home = await allowedHome(db, transaction, owner, { clubId, visibility });
  if (repeat) return startSeries({ db, transaction, owner, now: now() }, id, details, repeat, home);
  const after = newGroup(id, details, owner, now(), undefined, home);
  await writeChanges(db, transaction, [{ before: null, after }], [], null, now());
  return [id];
}
