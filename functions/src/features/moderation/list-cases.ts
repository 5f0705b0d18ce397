import type { Firestore, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import type * as z from 'zod';
import type { caseReply, reportReply } from '../../contracts/moderation';
import { LIMITS } from '../../domain/limits';
import { caseSchema, subjectOf, type CaseState } from '../../domain/moderation/case';
import { evidenceOf } from '../../domain/moderation/evidence';
import type { Page, PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readPage } from '../../platform/firestore/read-page';
import type { Services } from '../../platform/services';
import { storedMessageSchema } from '../contact/stored-message';
import { findReported, type Thing } from './find-thing';
import { showAuthor, showContent } from './show-thing';

function presentText(thing: Thing | null): string | undefined {
  if (thing?.kind === 'message') return thing.message.text;
  if (thing?.kind === 'group') return evidenceOf(thing.group);
  return thing?.kind === 'club' ? evidenceOf(thing.club) : undefined;
}

export async function listReports(
  db: Firestore,
  caseId: string,
  thing: Thing | null,
  page: PageRequest,
): Promise<Page<z.infer<typeof reportReply>>> {
  const all = buildQuery(db, QUERIES.reportsOfCase, { caseId });
  const { items, next } = await readPage(all, 'createdAt', page);
  const reports = items.map((stored) => {
    const {
      name,
      reason = '',
      title = '',
      evidence = title,
      createdAt,
    } = storedMessageSchema.parse(stored.data());
    const known = evidence === presentText(thing) || evidence === thing?.title;
    return {
      _id: stored.id,
      name,
      reason,
      evidence: known ? '' : evidence,
      createdAt: createdAt.toISOString(),
    };
  });
  return { items: reports, next };
}

async function showCase(services: Services, stored: QueryDocumentSnapshot) {
  const subject = subjectOf(stored.id);
  if (!subject) return [];
  const { activeAt, authorId, meetingId, ...facts } = caseSchema.parse(stored.data());
  const thing = await findReported(services, subject, meetingId);
  const [content, author, reports] = await Promise.all([
    thing && showContent(services.db, thing),
    showAuthor(services, thing ? thing.authorId : authorId),
    listReports(services.db, stored.id, thing, { limit: LIMITS.reportsShown }),
  ]);
  const about = { _id: stored.id, kind: subject.kind, content, author };
  return [{ ...about, ...facts, activeAt: activeAt.toISOString(), reports: reports.items }];
}

export async function listCases(
  services: Services,
  state: CaseState,
  page: PageRequest,
): Promise<Page<z.infer<typeof caseReply>>> {
  const all = buildQuery(services.db, QUERIES.cases, { state });
  const { items, next } = await readPage(all, 'activeAt', page);
  const cases = await Promise.all(items.map((stored) => showCase(services, stored)));
  return { items: cases.flat(), next };
}
