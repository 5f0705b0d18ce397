import { overviewContracts } from '../../contracts/overview';
import { mustBeOwnEmail } from '../../platform/auth/authenticate';
import type { Routes } from '../../platform/http/route';
import { overview } from './overview';

export const overviewRoutes: Routes<typeof overviewContracts> = {
  'GET /overview': async ({ caller, query }, { db, now }) => {
    mustBeOwnEmail(caller, query.email);
    return { body: await overview(db, caller.uid, now()) };
  },
};
