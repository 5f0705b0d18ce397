import { accountContracts } from '../../contracts/account';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import { Refusal } from '../../domain/refusal';
import { MINUTE } from '../../domain/time/instant';
import type { Routes } from '../../platform/http/route';
import type { Exporters } from '../../platform/personal-data';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { deleteAccount } from './erase-account';
import { exportData } from './export-data';

export const accountRoutes = (exporters: Exporters): Routes<typeof accountContracts> => ({
  'GET /me/export': async ({ caller }, services) => {
    return {
      headers: { 'Content-Disposition': 'attachment; filename="my-data.json"' },
      body: await withAllowance(services, 'exports', caller.uid, () =>
        exportData(exporters, services, caller),
      ),
    };
  },

  'DELETE /me': async ({ caller }, services) => {
    if (
      services.now().getTime() - caller.signedInAt.getTime() >
      LIMITS.freshSignInMinutes * MINUTE
    ) {
      throw new Refusal('stale-sign-in', phrase('refusals.staleSignIn'));
    }
    await deleteAccount(services, caller);
    return { body: { deletedCount: 1 } };
  },
});
