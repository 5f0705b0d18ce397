import type { Firestore } from 'firebase-admin/firestore';
import type { Club } from '../../domain/clubs/club';
import { MEMBER_ROLES, type Membership } from '../../domain/clubs/membership';
import { isHidden } from '../../domain/moderation/hiding';
import { DOCUMENTS } from '../../domain/storage/documents';
import { toPage, type Page, type PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toClub, toMembership } from '../../platform/firestore/read-clubs';
import { readAll } from '../../platform/firestore/read-documents';
import { readPage } from '../../platform/firestore/read-page';

export async function latestClubs(db: Firestore, page: PageRequest): Promise<Page<Club>> {
  const { items, next } = await readPage(
    buildQuery(db, QUERIES.latestClubs, { listed: true }),
    'createdAt',
    page,
  );
  return { items: items.map(toClub), next };
}

/** The clubs that someone belongs to or has applied to. */
export async function clubsOf(
  db: Firestore,
  userId: string,
  { limit, after }: PageRequest,
): Promise<Page<{ club: Club; membership: Membership }>> {
  const all = buildQuery(db, QUERIES.myMemberships, {
    userId,
    role: ['applicant', ...MEMBER_ROLES],
  });
  const rest = after ? all.startAfter(after.at, DOCUMENTS.membership(after.id, userId)) : all;
  const { docs } = await rest.limit(limit + 1).get();
  const { items, next } = toPage(docs.map(toMembership), limit, ({ joinedAt, clubId }) => ({
    at: joinedAt,
    id: clubId,
  }));

  const clubs = await readAll(
    db,
    items.map(({ clubId }) => DOCUMENTS.club(clubId)),
  );
  const joined = items.flatMap((membership, index) =>
    clubs[index]?.exists ? { club: toClub(clubs[index]), membership } : [],
  );
  return { items: joined.filter(({ club }) => !isHidden(club)), next };
}
