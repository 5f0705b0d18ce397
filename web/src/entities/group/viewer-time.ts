import type { Group } from '@domain/groups/group';
import type { Formatter } from '@domain/time/format-time';

/** The start by the viewer's clock, with the day if that differs too; null if it reads the same. */
export function viewerTime(
  { startsAt, timeZone }: Pick<Group, 'startsAt' | 'timeZone'>,
  viewerTimeZone: string | undefined,
  format: Formatter,
): string | null {
  if (viewerTimeZone === undefined) return null;
  const time = format.time(startsAt, viewerTimeZone);
  if (format.date(startsAt, viewerTimeZone) !== format.date(startsAt, timeZone)) {
    return format.dayAndTime(startsAt, viewerTimeZone);
  }
  return time === format.time(startsAt, timeZone) ? null : time;
}
