import { calendarContracts } from '../../contracts/calendar';
import { SITE } from '../../domain/site';
import { lastingToken, redeem } from '../../platform/auth/tokens';
import { calendarFile } from '../../platform/calendar/calendar-file';
import { readGroup } from '../../platform/firestore/read-documents';
import type { Routes } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { calendarItem, feedItems } from './feed';

async function feedAddress({ db, settings }: Services, uid: string, reset: boolean) {
  const token = await lastingToken(db, uid, 'calendar', { reset });
  return { body: { url: `${settings.siteUrl}/api/calendars/${token}/feed.ics` } };
}

export const calendarRoutes: Routes<typeof calendarContracts> = {
  'GET /groups/{id}/calendar.ics': async ({ params, language }, services) => {
    const group = await readGroup(services.db, params.id);
    return {
      headers: { 'Content-Disposition': 'attachment; filename="group.ics"' },
      body: await calendarFile([calendarItem(group)], language, services),
    };
  },

  'GET /me/calendar': ({ caller }, services) => feedAddress(services, caller.uid, false),

  'POST /me/calendar/reset': ({ caller }, services) => feedAddress(services, caller.uid, true),

  'GET /calendars/{token}/feed.ics': async ({ params, language }, services) => {
    const { uid } = await redeem(services.db, params.token, 'calendar');
    return {
      body: await calendarFile(
        await feedItems(services.db, uid, services.now()),
        language,
        services,
        SITE.name,
      ),
    };
  },
};
