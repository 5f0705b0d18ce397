import { importContracts } from '../../contracts/imports';
import type { Routes } from '../../platform/http/route';

export const importRoutes: Routes<typeof importContracts> = {};
