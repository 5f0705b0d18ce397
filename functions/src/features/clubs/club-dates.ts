import type { Firestore } from 'firebase-admin/firestore';
import type { Group } from '../../domain/groups/group';
import { can, ofClub, type Actor } from '../../domain/permissions';
import type { Page, PageRequest } from '../../domain/storage/paging';
import { QUERIES, type QueryShape } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { pageOfGroups } from '../groups/list-groups';

const SHAPES = {
  coming: { inside: QUERIES.clubDates, outside: QUERIES.publicClubDates },
  past: { inside: QUERIES.clubPastDates, outside: QUERIES.publicClubPastDates },
};

/** A page of a club's groups that start after a moment, or else up to it: all for a member, else the public ones. */
export function clubDates(
  db: Firestore,
  clubId: string,
  actor: Actor | null,
  when: keyof typeof SHAPES,
  moment: Date,
  page: PageRequest,
): Promise<Page<Group>> {
  const shape = SHAPES[when][can(actor, 'see-inside', ofClub(clubId)) ? 'inside' : 'outside'];
  const values = { clubId, hidden: false, visibility: 'public', startsAt: moment };
  return pageOfGroups(buildQuery<QueryShape>(db, shape, values), page, 'startsAt');
}
