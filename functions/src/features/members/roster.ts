import type { Firestore } from 'firebase-admin/firestore';
import type { ReplyOf } from '../../contracts/operations';
import { attendanceCounts } from '../../domain/clubs/attendance';
import type { Club } from '../../domain/clubs/club';
import { MEMBER_ROLES, membershipSchema } from '../../domain/clubs/membership';
import type { Translate } from '../../domain/language/messages';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import { Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Page, PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { asText, csvFile } from '../../platform/csv-file';
import { buildQuery } from '../../platform/firestore/build-query';
import { toMembership } from '../../platform/firestore/read-clubs';
import { readPage } from '../../platform/firestore/read-page';
import { readAttendance } from '../attendance/read-attendance';
import { findMatches } from '../search/find-matches';

const ROLES_OF = { members: MEMBER_ROLES, applicants: ['applicant'], banned: ['banned'] } as const;

type Row = ReplyOf<'GET /clubs/{id}/members'>[number];

interface RosterRequest extends PageRequest {
  status: keyof typeof ROLES_OF;
  search?: string | undefined;
}

/** A page of people with their attendance. It costs two reads for each. */
export async function pageOfRoster(
  db: Firestore,
  clubId: string,
  { status, search, ...page }: RosterRequest,
): Promise<Page<Row>> {
  const role = ROLES_OF[status];
  const club = DOCUMENTS.club(clubId);
  const fields = [...Object.keys(membershipSchema.shape), 'words'];
  const withTerm = (terms: string) =>
    buildQuery(db, QUERIES.rosterMatches, { terms, role }, club).select(...fields);
  const { items, next } = search
    ? await findMatches(withTerm, 'joinedAt', search, page)
    : await readPage(
        buildQuery(db, QUERIES.roster, { role }, club).select(...fields),
        'joinedAt',
        page,
      );

  const attendance = await readAttendance(
    db,
    clubId,
    items.map(({ id }) => id),
  );
  const rows = items.map(toMembership).map((membership, index) => ({
    userId: membership.userId,
    userName: membership.userName,
    userPhoto: membership.userPhoto,
    role: membership.role,
    joinedAt: membership.joinedAt.toISOString(),
    ...attendanceCounts(attendance[index] ?? { dates: {} }),
  }));
  return { items: rows, next };
}

/** `withIds` adds the column by which a club's download joins it to the attendance. */
export async function rosterCsv(
  db: Firestore,
  club: Club,
  t: Translate,
  { withIds = false } = {},
): Promise<string> {
  const most = LIMITS.rosterFile;
  if (club.memberCount > most)
    throw new Refusal('roster-too-large', phrase('refusals.club.rosterTooLarge', { most }));
  const { items } = await pageOfRoster(db, club.id, { status: 'members', limit: most });
  const rows = items
    .toReversed()
    .map(({ userId, userName, role, joinedAt, attended, missed }) => [
      asText(userName),
      t(`csv.roles.${role}`),
      joinedAt.slice(0, 'YYYY-MM-DD'.length),
      attended,
      missed,
      ...(withIds ? [userId] : []),
    ]);
  const header = [
    t('csv.name'),
    t('csv.role'),
    t('csv.joinedAt'),
    t('csv.attended'),
    t('csv.missed'),
    ...(withIds ? [t('clubExport.personId')] : []),
  ];
  return csvFile([header, ...rows]);
}
