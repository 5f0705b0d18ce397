import type { Firestore, Query } from 'firebase-admin/firestore';
import type * as z from 'zod';
import type { approvalReply } from '../../contracts/moderation';
import { caseIdOf, groupSubject } from '../../domain/moderation/case';
import { toPage, type Page, type PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { instant } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { toGroup } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { findThing } from './find-thing';
import { showAuthor, showContent } from './show-thing';

/** The groups, with each series once, and the clubs. Neither has what is hidden. */
export function awaitingApproval(db: Firestore): Query[] {
  return [
    buildQuery(db, QUERIES.groupsToApprove, { awaitsApproval: true, listed: 'privately' }),
    buildQuery(db, QUERIES.clubsToApprove, { awaitsApproval: true, hidden: false }),
  ];
}

export async function listApprovals(
  services: Services,
  { limit, after }: PageRequest,
): Promise<Page<z.infer<typeof approvalReply>>> {
  const pages = awaitingApproval(services.db).map((all) =>
    (after ? all.startAfter(after.at, after.id) : all).limit(limit + 1).get(),
  );
  const waiting = (await Promise.all(pages))
    .flatMap(({ docs }) => docs)
    .map((stored) => ({ stored, id: stored.id, at: instant.parse(stored.get('createdAt')) }))
    .sort((one, other) => +one.at - +other.at || (one.id < other.id ? -1 : 1));
  const { items, next } = toPage(waiting, limit, (one) => one);

  const showing = items.map(async ({ stored, id, at }) => {
    const isClub = stored.ref.parent.id === QUERIES.clubsToApprove.collection;
    const subject = isClub ? ({ kind: 'club', id } as const) : groupSubject(toGroup(stored));
    const thing = await findThing(services, subject);
    if (!thing?.authorId) return [];
    const about = { _id: caseIdOf(subject), kind: subject.kind, userId: thing.authorId };
    const content = await showContent(services.db, thing);
    const author = await showAuthor(services, thing.authorId);
    return { ...about, content, author, createdAt: at.toISOString() };
  });
  return { items: (await Promise.all(showing)).flat(), next };
}
