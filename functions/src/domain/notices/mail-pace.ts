import { DAY, HOUR, MINUTE } from '../time/instant';
import type { NoticeItem } from './group-notice';
import type { Mailed } from './mailed';

/** The news that others can cause at will: an organiser by editing, and members by asking. */
const PACED: readonly string[] = ['changed', 'too-large', 'admission', 'requests'];

/** The pause after the day's first, second and third such mail. */
const PAUSES = [10 * MINUTE, HOUR, 6 * HOUR];
const MOST_A_DAY = 5;

/**
 * The earliest time for a mail after those that were `sent`, or null if it need not wait. The pauses
 * shorten as a start nears, and the day's last mail is saved for its final hour.
 */
export function pacedTime(sent: readonly Date[], startsAt: Date | null, now: Date): Date | null {
  const times = sent.map(Number).filter((at) => at > now.getTime() - DAY && at <= now.getTime());
  const [oldest] = times;
  const last = times.at(-1);
  if (oldest === undefined || last === undefined) return null;
  if (times.length >= MOST_A_DAY) return new Date(oldest + DAY);

  const start = startsAt?.getTime() ?? Infinity;
  const halfway = Math.ceil((last + start) / 2);
  const pause = PAUSES[times.length - 1];
  const due = pause
    ? Math.min(last + pause, Math.max(halfway, last + MINUTE))
    : Math.min(oldest + DAY, Math.max(halfway, start - HOUR));
  return due > now.getTime() ? new Date(due) : null;
}

/** The same for the mail of a notice about a group. */
export function earliestMailTime(
  { news, meeting }: NoticeItem,
  mailed: Mailed,
  now: Date,
): Date | null {
  if (!PACED.includes(news.kind)) return null;
  const sent = mailed.sent.filter(({ kind }) => PACED.includes(kind)).map(({ at }) => at);
  // The reader may be about to set out for the old start, or need to for the new one.
  const starts = [meeting, mailed.entry?.meeting ?? meeting].map((one) => one.startsAt.getTime());
  return pacedTime(sent, new Date(Math.min(...starts)), now);
}
