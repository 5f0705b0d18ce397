import { clubExportContracts } from '../../contracts/club-export';
import type { Routes } from '../../platform/http/route';

export const clubExportRoutes: Routes<typeof clubExportContracts> = {};
