import type { Message } from '@domain/conversation/message';
import type { LoadedPages } from '@/lib/live/pages';

export interface Row {
  message: Message;
  /** Deleted since it was shown. It keeps its row, in case a reply to it is half typed. */
  gone: boolean;
}

/** Messages as they are on the screen, where each stays however its query reorders them. */
export interface SteadyList {
  rows: Row[];
  /** Whatever was active after this time has a row. */
  shownFrom: number;
  /** How many older ones have been asked for and are still to come. */
  wanted: number;
  hasOlder: boolean;
  /** Whether another page is needed, for those or for a row that newer ones have pushed out. */
  needsPage: boolean;
}

export function emptyList(wanted: number): SteadyList {
  return { rows: [], shownFrom: Infinity, wanted, hasOlder: false, needsPage: false };
}

const timeOf = ({ activeAt }: Message) => activeAt.getTime();
const toRow = (message: Message): Row => ({ message, gone: false });

/** The list once its query, which has the latest active first, has given these messages. */
export function withHeard(
  list: SteadyList,
  { items, hasMore }: Pick<LoadedPages<Message>, 'items' | 'hasMore'>,
): SteadyList {
  const heard = new Map(items.map((message) => [message.id, message]));
  const last = items.at(-1);
  const isPushedOut = ({ message, gone }: Row) =>
    !gone && !heard.has(message.id) && hasMore && !!last && timeOf(message) <= timeOf(last);
  const kept = list.rows.map((row) => {
    const message = heard.get(row.message.id);
    return message ? toRow(message) : { ...row, gone: !isPushedOut(row) };
  });

  const shown = new Set(kept.map(({ message }) => message.id));
  const unshown = items.filter(({ id }) => !shown.has(id));
  const fresh = unshown.filter((message) => timeOf(message) > list.shownFrom);
  const older = unshown.slice(fresh.length);
  const added = older.slice(0, list.wanted);
  const hasOlder = hasMore || older.length > added.length;
  const wanted = hasOlder ? list.wanted - added.length : 0;

  return {
    rows: [
      ...fresh.filter(({ replyCount }) => replyCount === 0).map(toRow),
      ...kept,
      // An old thread that a reply has woken goes below, where it moves nothing.
      ...[...fresh.filter(({ replyCount }) => replyCount > 0), ...added].map(toRow),
    ],
    shownFrom: hasOlder ? Math.min(list.shownFrom, ...added.map(timeOf)) : -Infinity,
    wanted,
    hasOlder,
    needsPage: wanted > 0 || kept.some(isPushedOut),
  };
}
