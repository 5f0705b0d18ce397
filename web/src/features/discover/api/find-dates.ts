import { writePoint } from '@domain/cities/city';
import { daysOf, areaOf, type Filters, type Area } from '@domain/discover/filters';
import type { Found } from '@domain/discover/found';
import type { Page } from '@domain/storage/paging';
import type { RequestOf } from '@contracts/operations';
import { apiResponse } from '@/lib/api/client';
import { nextCursor } from '@/lib/api/next-cursor';

type DatesQuery = NonNullable<RequestOf<'GET /discover'>['query']>;

export function areaQuery(area: Area | null): Pick<DatesQuery, 'city' | 'near' | 'km'> {
  if (!area) return {};
  const { city, near, km } = area;
  return { city: city ?? undefined, near: near ? writePoint(near) : undefined, km };
}

/** It names the zone only where that changes the result. */
export function datesQuery(filters: Filters, now: Date, timeZone: string): DatesQuery {
  const { from, to } = daysOf(filters, now, timeZone);
  return {
    ...areaQuery(areaOf(filters)),
    from: from || undefined,
    to: to || undefined,
    timeZone: from || to ? timeZone : undefined,
    category: filters.category ?? undefined,
    open: filters.open ? 'true' : undefined,
    online: filters.online ? 'true' : undefined,
    q: filters.q || undefined,
  };
}

export async function findDates(query: DatesQuery): Promise<Page<Found>> {
  // With a token, a member has a rate limit of their own.
  const response = await apiResponse('GET /discover', { query, token: 'optional' });
  const found = await response.json();
  return {
    items: found.map(({ _id, startsAt, cityId, distanceKm, inTitle }) => ({
      id: _id,
      startsAt: new Date(startsAt),
      cityId,
      distanceKm,
      inTitle,
    })),
    next: nextCursor(response.headers),
  };
}
