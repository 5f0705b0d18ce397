import { calendarContracts } from '../../contracts/calendar';
import { withoutBidiControls } from '../../domain/input/visible-text';
import type { Language } from '../../domain/language/language';
import { SITE } from '../../domain/site';
import { allowedClub, allowedGroup } from '../../platform/auth/authorise';
import { lastingToken, redeem } from '../../platform/auth/tokens';
import { calendarFile } from '../../platform/calendar/calendar-file';
import { readClub } from '../../platform/firestore/read-clubs';
import type { Routes } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { calendarItem, clubItems, feedItems } from './feed';

async function feedAddress({ db, settings }: Services, uid: string, reset: boolean) {
  const token = await lastingToken(db, uid, 'calendar', { reset });
  return { body: { url: `${settings.siteUrl}/api/calendars/${token}/feed.ics` } };
}

async function clubFeed(
  services: Services,
  id: string,
  person: { uid: string } | null,
  language: Language,
) {
  const { db, now } = services;
  const { name } = await readClub(db, db, id);
  const items = await clubItems(db, id, person, now());
  return { body: await calendarFile(items, language, services, withoutBidiControls(name)) };
}

export const calendarRoutes: Routes<typeof calendarContracts> = {
  'GET /groups/{id}/calendar.ics': async ({ caller, params, language }, services) => {
    const group = await allowedGroup(services.db, params.id, caller, 'see');
    return {
      headers: { 'Content-Disposition': 'attachment; filename="group.ics"' },
      body: await calendarFile([calendarItem(group)], language, services),
    };
  },

  'GET /me/calendar': ({ caller }, services) => feedAddress(services, caller.uid, false),

  'POST /me/calendar/reset': async ({ caller }, services) => {
    await lastingToken(services.db, caller.uid, 'club-calendars', { reset: true });
    return feedAddress(services, caller.uid, true);
  },

  'GET /clubs/{id}/calendar.ics': ({ caller, params, language }, services) =>
    clubFeed(services, params.id, caller, language),

  'GET /clubs/{id}/calendar': async ({ caller, params }, { db, settings }) => {
    const { id } = await allowedClub(db, db, params.id, caller, 'see-inside');
    // Not the token of their own feed, as a club's is more likely to be passed on.
    const token = await lastingToken(db, caller.uid, 'club-calendars');
    return { body: { url: `${settings.siteUrl}/api/calendars/${token}/clubs/${id}/feed.ics` } };
  },

  'GET /calendars/{token}/clubs/{id}/feed.ics': async ({ params, language }, services) =>
    clubFeed(
      services,
      params.id,
      await redeem(services.db, params.token, 'club-calendars'),
      language,
    ),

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
