import { plainDescription } from '../../domain/descriptions/description';
import { categoryName } from '../../domain/groups/category-name';
import { groupStatus, placesBooked, type Group } from '../../domain/groups/group';
import { groupUrl } from '../../domain/groups/group-urls';
import type { Translate } from '../../domain/language/messages';
import { asText, csvFile } from '../../platform/csv-file';

/** One row for each date, by its own clock. */
export function datesCsv(dates: Group[], siteUrl: string, now: Date, t: Translate): string {
  const header = [
    t('clubExport.date'),
    t('clubExport.time'),
    t('clubExport.timeZone'),
    t('clubExport.minutes'),
    t('clubExport.title'),
    t('clubExport.category'),
    t('clubExport.location'),
    t('clubExport.city'),
    t('csv.status'),
    t('clubExport.visibility'),
    t('clubExport.places'),
    t('csv.booked'),
    t('clubExport.price'),
    t('clubExport.description'),
    t('clubExport.seriesId'),
    t('clubExport.page'),
  ];
  const rows = dates.map((date) => [
    date.startDate,
    date.time,
    asText(date.timeZone),
    date.durationMinutes,
    asText(date.groupName),
    categoryName(date.category, t),
    date.meetingType === 'online' ? t('calendarFile.online') : asText(date.location),
    asText(date.cityName),
    t(`group.status.${groupStatus(date, now)}`),
    t(`clubExport.visibilities.${date.visibility}`),
    date.maxMembers,
    placesBooked(date),
    asText(date.price),
    asText(plainDescription(date)),
    date.seriesId ?? '',
    groupUrl(siteUrl, date.id),
  ]);
  return csvFile([header, ...rows]);
}
