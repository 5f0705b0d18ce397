import type { moderationContracts } from '../../contracts/moderation';
import { caseIdOf } from '../../domain/moderation/case';
import type { Page } from '../../domain/storage/paging';
import { readPublishers } from '../../platform/auth/site-standing';
import { findCase } from '../../platform/firestore/read-case';
import type { Routes } from '../../platform/http/route';
import { approve, setPublishers } from './approve';
import { decideCase, readSubject } from './decide-case';
import { findReported } from './find-thing';
import { listApprovals } from './list-approvals';
import { listCases, listReports } from './list-cases';
import { readLog } from './log';

const listed = <Item>({ items, next }: Page<Item>) => ({ body: items, next });

const modified = (changed: boolean) => ({ body: { modifiedCount: Number(changed) } });

export const moderationRoutes: Routes<typeof moderationContracts> = {
  'GET /admin/cases': async ({ query: { state, ...page } }, services) =>
    listed(await listCases(services, state, page)),

  'GET /admin/cases/{id}/reports': async ({ params, query }, services) => {
    const { db } = services;
    const { subject } = await readSubject(services, params.id);
    const { meetingId } = (await findCase(db, db, caseIdOf(subject))) ?? {};
    const thing = await findReported(services, subject, meetingId);
    return listed(await listReports(db, caseIdOf(subject), thing, query));
  },

  'POST /admin/cases/{id}/dismiss': async ({ caller, params }, services) =>
    modified(await decideCase(services, caller.uid, params.id, 'dismiss')),

  'POST /admin/cases/{id}/hide': async ({ caller, params, body }, services) =>
    modified(await decideCase(services, caller.uid, params.id, 'hide', body.note)),

  'POST /admin/cases/{id}/restore': async ({ caller, params }, services) =>
    modified(await decideCase(services, caller.uid, params.id, 'restore')),

  'GET /admin/settings': async (_, { db }) => ({
    body: { publishers: await readPublishers(db, db) },
  }),

  'PATCH /admin/settings': async ({ caller, body }, services) =>
    modified(await setPublishers(services, caller.uid, body.publishers)),

  'GET /admin/approvals': async ({ query }, services) =>
    listed(await listApprovals(services, query)),

  'POST /admin/approvals/{userId}': async ({ caller, params }, services) =>
    modified(await approve(services, caller.uid, params.userId)),

  'GET /admin/log': async ({ query }, services) => listed(await readLog(services, query)),
};
