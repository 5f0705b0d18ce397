import { withAllowance } from '../../platform/rate-limits/allowances';
import { MINUTE } from '../../domain/time/instant';
import { Refusal } from '../../domain/refusal';
import { deleted } from '../../platform/http/replies';
import { route, type Route } from '../../platform/http/route';
import { deleteAccount } from './erase-account';
import { exportData, exportReply } from './export-data';

const FRESH_MINUTES = 5;

export const accountRoutes: Route[] = [
  route({
    method: 'get',
    path: '/me/export',
    summary: 'Download all my data',
    caller: 'required',
    writes: true,
    replies: { 200: 'All that is stored of the caller.' },
    reply: exportReply,
    async handle({ caller }, services) {
      return {
        headers: { 'Content-Disposition': 'attachment; filename="my-data.json"' },
        body: await withAllowance(services, 'exports', caller.uid, () =>
          exportData(services, caller.uid),
        ),
      };
    },
  }),

  route({
    method: 'delete',
    path: '/me',
    summary: `Delete my account, within ${FRESH_MINUTES} minutes of signing in`,
    caller: 'required',
    replies: { 200: 'The account is closed. Its groups, bookings and other data follow shortly.' },
    reply: deleted,
    async handle({ caller }, services) {
      if (services.now().getTime() - caller.signedInAt.getTime() > FRESH_MINUTES * MINUTE) {
        throw new Refusal('stale-sign-in', 'Sign in again to delete your account.');
      }
      await deleteAccount(services, caller.uid);
      return { body: { deletedCount: 1 } };
    },
  }),
];
