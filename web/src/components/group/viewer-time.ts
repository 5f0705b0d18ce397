import { formatDate, formatTime } from '@domain/format-time';
import type { Group } from '@domain/group';

/** The start by the viewer's clock, with the date if that differs too; null if it reads the same. */
export function viewerTime(
  { startsAt, timeZone }: Pick<Group, 'startsAt' | 'timeZone'>,
  viewerTimeZone: string | undefined,
): string | null {
  if (viewerTimeZone === undefined) return null;
  const date = formatDate(startsAt, viewerTimeZone);
  const time = formatTime(startsAt, viewerTimeZone);
  if (date !== formatDate(startsAt, timeZone)) return `${date}, ${time}`;
  return time === formatTime(startsAt, timeZone) ? null : time;
}
