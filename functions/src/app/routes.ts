import type { Express } from 'express';
import { accountRoutes } from '../features/account/routes';
import { attendeeRoutes } from '../features/attendees/routes';
import { bookingRoutes } from '../features/bookings/routes';
import { calendarRoutes } from '../features/calendar/routes';
import { cancelLinkRoutes } from '../features/cancel-link/routes';
import { clubRoutes } from '../features/clubs/routes';
import { contactRoutes } from '../features/contact/routes';
import { conversationRoutes } from '../features/conversation/routes';
import { discoverRoutes } from '../features/discover/routes';
import { goingRoutes } from '../features/going/routes';
import { groupListRoutes } from '../features/groups/list-routes';
import { groupRoutes } from '../features/groups/routes';
import { importRoutes } from '../features/imports/routes';
import { invitationRoutes } from '../features/invitations/routes';
import { clubExportRoutes } from '../features/club-export/routes';
import { mailLinkRoutes } from '../features/mail-links/routes';
import { memberRoutes } from '../features/members/routes';
import { checkFormat } from '../features/migration/check-format';
import { noticeRoutes } from '../features/notices/routes';
import { overviewRoutes } from '../features/overview/routes';
import { pictureRoutes } from '../features/pictures/routes';
import { profileRoutes } from '../features/profile/routes';
import { seriesRoutes } from '../features/series/routes';
import { siteRoutes } from '../features/site/routes';
import { stillComingRoutes } from '../features/still-coming/routes';
import { createApi } from '../platform/http/create-api';
import type { Routes } from '../platform/http/route';
import { loadOnce } from '../platform/load-once';
import type { Services } from '../platform/services';
import { EXPORTERS } from './personal-data';
import { admissionRoutes } from '../features/admission/routes';
import { healthRoutes } from '../features/health/routes';
import { moderationRoutes } from '../features/moderation/routes';

/** A contract without a handler here is a type error. */
const ROUTES: Routes = {
  ...groupListRoutes,
  ...groupRoutes,
  ...discoverRoutes,
  ...bookingRoutes,
  ...attendeeRoutes,
  ...admissionRoutes,
  ...goingRoutes,
  ...conversationRoutes,
  ...pictureRoutes,
  ...seriesRoutes,
  ...clubRoutes,
  ...memberRoutes,
  ...importRoutes,
  ...invitationRoutes,
  ...clubExportRoutes,
  ...mailLinkRoutes,
  ...calendarRoutes,
  ...noticeRoutes,
  ...stillComingRoutes,
  ...cancelLinkRoutes,
  ...overviewRoutes,
  ...profileRoutes,
  ...accountRoutes(EXPORTERS),
  ...contactRoutes,
  ...moderationRoutes,
  ...healthRoutes,
  ...siteRoutes,
};

export function createApp(services: Services): Express {
  // With a request, not on loading: a database out of reach is then a 503 like any other.
  return createApi(
    ROUTES,
    services,
    loadOnce(() => checkFormat(services.db)),
  );
}
