import type { Group } from '@domain/groups/group';
import { formatDate, formatTile, formatTime } from '@domain/time/format-english';

/** The start by the viewer's clock, with the day if that differs too; null if it reads the same. */
export function viewerTime(
  { startsAt, timeZone }: Pick<Group, 'startsAt' | 'timeZone'>,
  viewerTimeZone: string | undefined,
): string | null {
  if (viewerTimeZone === undefined) return null;
  const time = formatTime(startsAt, viewerTimeZone);
  if (formatDate(startsAt, viewerTimeZone) !== formatDate(startsAt, timeZone)) {
    const { month, day } = formatTile(startsAt, viewerTimeZone);
    return `${month} ${day}, ${time}`;
  }
  return time === formatTime(startsAt, timeZone) ? null : time;
}
