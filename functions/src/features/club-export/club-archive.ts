import type { Club } from '../../domain/clubs/club';
import type { Language } from '../../domain/language/language';
import { calendarFile } from '../../platform/calendar/calendar-file';
import type { Services } from '../../platform/services';
import { dateItems } from '../calendar/feed';
import { rosterCsv } from '../members/roster';
import { attendanceCsv } from './attendance-csv';
import { datesCsv } from './dates-csv';
import { readAllDates } from './read-all-dates';

/** A ZIP file of the whole club. Throws a Refusal if it is too large for one. */
export async function clubArchive(
  club: Club,
  language: Language,
  services: Services,
): Promise<Buffer> {
  const { db, settings, now } = services;
  const { t } = language;
  const dates = await readAllDates(db, club.id);
  const entries = await dateItems(db, dates);
  // The roster comes first, because it may refuse too.
  const files = {
    'members.csv': Buffer.from(await rosterCsv(db, club, t, { withIds: true })),
    'dates.ics': Buffer.from(await calendarFile(entries, language, services)),
    'dates.csv': Buffer.from(datesCsv(dates, settings.siteUrl, now(), t)),
    'attendance.csv': Buffer.from(await attendanceCsv(services, club.id, dates, t)),
  };
  const { zipSync } = await import('fflate');
  return Buffer.from(zipSync(files, { mtime: now() }));
}
