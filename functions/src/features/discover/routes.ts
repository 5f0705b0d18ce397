import type { discoverContracts } from '../../contracts/discover';
import { phrase } from '../../domain/language/phrase';
import { Refusal } from '../../domain/refusal';
import { findCity, searchCities } from '../../platform/cities/find-cities';
import type { Routes } from '../../platform/http/route';
import { toClubReply } from '../clubs/club-reply';
import { toGroupReply } from '../groups/group-reply';
import { findClubs } from './find-clubs';
import { findDates } from './find-dates';

/** Cities change only with a deploy, so the CDN and the browser answer most keystrokes. */
const KEPT = { 'Cache-Control': 'public, max-age=86400' };

export const discoverRoutes: Routes<typeof discoverContracts> = {
  'GET /cities': ({ query }) => ({ body: searchCities(query.q), headers: KEPT }),

  'GET /cities/{id}': ({ params }) => {
    const city = findCity(params.id);
    if (!city) throw new Refusal('not-found', phrase('refusals.noCity'));
    return { body: city, headers: KEPT };
  },

  'GET /discover': async ({ query }, { db, now }) => {
    const { items, next } = await findDates(db, query, now());
    const body = items.map(({ group, distanceKm, inTitle }) => ({
      ...toGroupReply(group),
      distanceKm,
      inTitle,
    }));
    return { body, next };
  },

  'GET /discover/clubs': async ({ query }, { db }) => ({
    body: (await findClubs(db, query)).map(toClubReply),
  }),
};
