import type { Firestore, Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import {
  caseIdOf,
  CASE_KINDS,
  groupSubject,
  messageSubject,
  type CaseSubject,
} from '../../domain/moderation/case';
import { changesHiding, isHidden } from '../../domain/moderation/hiding';
import { QUERIES, type QueryShape } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { findCase } from '../../platform/firestore/read-case';
import { findClubEvenHidden, toMembership } from '../../platform/firestore/read-clubs';
import { toGroup } from '../../platform/firestore/read-documents';
import type { JobStep } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { setDisabled } from './accounts';
import {
  applyToClub,
  applyToGroup,
  applyToMessage,
  applyToPicture,
  type ReadHiding,
} from './apply-hiding';
import { findThing } from './find-thing';

const PAGE = 20;

/** The path of the last document done. */
const after = z.nullable(z.string());

async function nextPage(query: Query, last: string | null) {
  const { docs } = await (last ? query.startAfter(query.firestore.doc(last)) : query)
    .limit(PAGE)
    .get();
  return { docs, after: docs[PAGE - 1]?.ref.path ?? null };
}

function byCase(db: Firestore, subject: CaseSubject): ReadHiding {
  return async (transaction) => {
    const { state, note = '' } = (await findCase(db, transaction, caseIdOf(subject))) ?? {};
    // A reason for disabling an account is not for the other organisers of its clubs.
    if (subject.kind === 'account') return { cause: 'account', hide: state === 'hidden', note: '' };
    return { cause: 'itself', hide: state === 'hidden', note };
  };
}

/** Brings one thing in line with its case or, given `readHiding`, with another's. */
export async function applyCase(
  services: Services,
  subject: CaseSubject,
  readHiding = byCase(services.db, subject),
): Promise<void> {
  const thing = await findThing(services, subject);
  switch (thing?.kind) {
    case 'group':
      return applyToGroup(services, thing.group, readHiding);
    case 'club':
      return applyToClub(services, thing.club.id, readHiding);
    case 'message': {
      const message = { groupId: thing.group.id, id: thing.message.id, name: thing.title };
      return applyToMessage(services, message, readHiding);
    }
    case 'picture':
      return applyToPicture(services, subject.id, readHiding);
    case 'account': {
      const { hide } = await inTransaction(services.db, readHiding);
      return setDisabled(services, subject.id, hide);
    }
    case undefined:
  }
}

/** Each series once, and only if it is not yet as it should be. */
async function groupsToTurn(db: Firestore, docs: QueryDocumentSnapshot[], readHiding: ReadHiding) {
  const hiding = await inTransaction(db, readHiding);
  const groups = docs.map(toGroup).filter((group) => changesHiding(group, hiding));
  return [...new Map(groups.map(groupSubject).map((one) => [one.id, one])).values()];
}

const asMessage = ({ ref }: QueryDocumentSnapshot) =>
  messageSubject(ref.parent.parent?.id ?? '', ref.id);

/** What an account has made, and how each document names it. `groupsToTurn` does that for groups. */
const MADE: [QueryShape, ((stored: QueryDocumentSnapshot) => CaseSubject) | null][] = [
  [QUERIES.myRoles, (stored) => ({ kind: 'club', id: toMembership(stored).clubId })],
  [QUERIES.createdGroups, null],
  [QUERIES.myGroupMessages, asMessage],
  [QUERIES.myHiddenMessages, asMessage],
  [QUERIES.myPictures, ({ id }) => ({ kind: 'picture', id })],
];

export const followCaseTask = z.object({
  kind: z.literal('follow-case'),
  subject: z.object({ kind: z.enum(CASE_KINDS), id: z.string() }),
  /** For an account: which kind of thing it has come to. Null before the account itself. */
  stage: z.nullable(z.number()),
  after,
});

export type FollowCaseTask = z.infer<typeof followCaseTask>;

/** Carries out the latest decision on a case. Late or twice, it does no harm. */
export const followCase: JobStep<FollowCaseTask> = async (task, _, services) => {
  const { db } = services;
  const { subject, stage } = task;
  if (stage === null) {
    await applyCase(services, subject);
    return subject.kind === 'account' ? { ...task, stage: 0 } : null;
  }
  const [shape, toSubject] = MADE[stage] ?? [];
  if (!shape) return null;
  const values = { ownerId: subject.id, userId: subject.id, role: 'owner' };
  const { docs, after } = await nextPage(buildQuery(db, shape, values), task.after);
  const readHiding = byCase(db, subject);
  const subjects = toSubject ? docs.map(toSubject) : await groupsToTurn(db, docs, readHiding);
  for (const one of subjects) await applyCase(services, one, readHiding);
  return { ...task, after, stage: after ? stage : stage + 1 };
};

export const followClubTask = z.object({
  kind: z.literal('follow-club'),
  clubId: z.string(),
  after,
});

/** Hides a page of a club's groups if the club is hidden, and restores them if it is not. */
export const followClub: JobStep<z.infer<typeof followClubTask>> = async (task, _, services) => {
  const { db } = services;
  const { clubId } = task;
  const readHiding: ReadHiding = async (transaction) => {
    const club = await findClubEvenHidden(db, transaction, clubId);
    // Those of a club that has been deleted meanwhile are on their way out.
    return { cause: 'club', hide: !club || isHidden(club), note: '' };
  };
  const all = buildQuery(db, QUERIES.everyClubGroup, { clubId });
  const { docs, after } = await nextPage(all, task.after);
  for (const one of await groupsToTurn(db, docs, readHiding))
    await applyCase(services, one, readHiding);
  return after ? { ...task, after } : null;
};
