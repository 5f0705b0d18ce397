import { calendarContracts } from '../../contracts/calendar';
import { withoutBidiControls } from '../../domain/input/visible-text';
import { chooseLanguage } from '../../domain/language/choose-language';
import type { Language } from '../../domain/language/language';
import { SITE } from '../../domain/site';
import { allowedClub, allowedGroup } from '../../platform/auth/authorise';
import { lastingToken, redeem } from '../../platform/auth/tokens';
import { calendarFile } from '../../platform/calendar/calendar-file';
import { readClub } from '../../platform/firestore/read-clubs';
import type { Routes } from '../../platform/http/route';
import { readMailLocale } from '../../platform/mail/mail-locale';
import type { Services } from '../../platform/services';
import { calendarItem, clubItems, feedItems } from './feed';

async function feedAddress({ db, settings }: Services, uid: string, reset: boolean) {
  const token = await lastingToken(db, uid, 'calendar', { reset });
  return { body: { url: `${settings.siteUrl}/api/calendars/${token}/feed.ics` } };
}

/** A feed is fetched by a calendar's servers, which know nothing of its reader. */
async function ownLanguage({ db }: Services, uid: string) {
  return chooseLanguage([await readMailLocale(db, uid)]);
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

  'GET /clubs/{id}/calendar.ics': ({ caller, params, query: { lang }, language }, services) =>
    clubFeed(services, params.id, caller, lang ? chooseLanguage([lang]) : language),

  'GET /clubs/{id}/calendar': async ({ caller, params }, { db, settings }) => {
    const { id } = await allowedClub(db, db, params.id, caller, 'see-inside');
    // Not the token of their own feed, as a club's is more likely to be passed on.
    const token = await lastingToken(db, caller.uid, 'club-calendars');
    return { body: { url: `${settings.siteUrl}/api/calendars/${token}/clubs/${id}/feed.ics` } };
  },

  'GET /calendars/{token}/clubs/{id}/feed.ics': async ({ params }, services) => {
    const member = await redeem(services.db, params.token, 'club-calendars');
    return clubFeed(services, params.id, member, await ownLanguage(services, member.uid));
  },

  'GET /calendars/{token}/feed.ics': async ({ params }, services) => {
    const { uid } = await redeem(services.db, params.token, 'calendar');
    return {
      body: await calendarFile(
        await feedItems(services.db, uid, services.now()),
        await ownLanguage(services, uid),
        services,
        SITE.name,
      ),
    };
  },
};
