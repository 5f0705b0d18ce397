import { invitationContracts } from '../../contracts/invitations';
import type { Routes } from '../../platform/http/route';

export const invitationRoutes: Routes<typeof invitationContracts> = {};
