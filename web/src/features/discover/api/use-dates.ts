import { calendarDate, daysOf, filterParams, type Filters } from '@domain/discover/filters';
import { isFindable, type Found } from '@domain/discover/found';
import { hasStarted, type Group } from '@domain/groups/group';
import { skipEmptyPages } from '@domain/storage/skip-empty-pages';
import { sameMoment } from '@domain/time/instant';
import { useFoundGroups } from '@/entities/group/api/use-found-groups';
import { useFirstView } from '@/lib/first-view';
import { PAGE_SIZE, type Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { datesQuery, findDates } from './find-dates';

/** After so many, it is for the viewer to ask for more. */
const EMPTY_PAGES_SKIPPED = 10;

export type FoundDate = Found & { group: Group };

/** Whether a date belongs in the result after any edits since. One that has filled up stays, and says so. */
function stillFits(filters: Filters, timeZone: string, now: Date): (date: FoundDate) => boolean {
  const { from, to } = daysOf(filters, now, timeZone);
  function isOnDays(start: Date): boolean {
    const day = calendarDate(start, timeZone);
    return day >= from && (!to || day <= to);
  }
  return ({ group, startsAt, cityId, distanceKm }) =>
    isFindable(group) &&
    !hasStarted(group, now) &&
    (sameMoment(group.startsAt, startsAt) || isOnDays(group.startsAt)) &&
    (distanceKm === null || group.cityId === cityId) &&
    (!filters.online || group.meetingType === 'online') &&
    group.category === (filters.category ?? group.category);
}

/** The dates that these filters find, live and soonest first, by the calendar of this zone. */
export function useDates(filters: Filters, now: Date, timeZone: string): Live<Paged<FoundDate>> {
  const first = useFirstView()?.discover?.dates;
  const query = datesQuery(filters, now, timeZone);
  const readPage = (after: string | undefined) => findDates({ ...query, limit: PAGE_SIZE, after });
  const { data, ...state } = useFoundGroups<Found>({
    key: `discover?${String(filterParams(filters))}`,
    // Differs from the server's for a viewer in another zone, and changes at midnight.
    variant: JSON.stringify(query),
    readPage: (after) => skipEmptyPages(readPage, after, EMPTY_PAGES_SKIPPED),
    first: first && { items: first.items, next: first.next },
  });
  if (!data) return { ...state, data };
  const items = data.items
    .filter(stillFits(filters, timeZone, now))
    .sort((one, other) => one.group.startsAt.getTime() - other.group.startsAt.getTime());
  return { ...state, data: { ...data, items } };
}
