import { clubExportContracts } from '../../contracts/club-export';
import { allowedClub } from '../../platform/auth/authorise';
import type { Routes } from '../../platform/http/route';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { clubArchive } from './club-archive';

export const clubExportRoutes: Routes<typeof clubExportContracts> = {
  'GET /clubs/{id}/export.zip': async ({ caller, params, language }, services) => {
    const club = await allowedClub(services.db, services.db, params.id, caller, 'export-club');
    return {
      headers: { 'Content-Disposition': `attachment; filename="${club.id}.zip"` },
      body: await withAllowance(services, 'exports', caller.uid, () =>
        clubArchive(club, language, services),
      ),
    };
  },
};
