import type { Request } from 'express';
import * as z from 'zod';
import { LIMITS } from '../domain/limits';
import { line, reading, wholeNumber } from '../domain/typed-input';

/** Where a page ended: every list is ordered by a time, then by an id. */
export interface Cursor {
  at: Date;
  id: string;
}

export interface PageRequest {
  limit: number;
  after?: Cursor | undefined;
}

export interface Page<Item> {
  items: Item[];
  next: string | undefined;
}

export function writeCursor({ at, id }: Cursor): string {
  return `${at.getTime()}.${id}`;
}

function readCursor(text: string): Cursor | null {
  const [, time, id] = /^(\d{1,14})\.((?!__)[\w-]{1,128})$/.exec(text) ?? [];
  return id ? { at: new Date(Number(time)), id } : null;
}

const after = reading('after', 'the cursor from a Link header', readCursor).optional();

export const publicPaging = z.object({
  limit: wholeNumber('limit', 1, LIMITS.publicPageMax).default(LIMITS.publicPage),
  after,
});

export const ownEmail = z.object({
  email: line('email', LIMITS.email).optional().describe("If given, the caller's own address."),
});

export const ownPaging = ownEmail.extend({
  limit: wholeNumber('limit', 1, LIMITS.ownPage).default(LIMITS.ownPage),
  after,
});

/** A page from up to one item more than its limit, which tells whether there is a next. */
export function toPage<Item>(
  found: Item[],
  limit: number,
  cursorOf: (item: Item) => Cursor,
): Page<Item> {
  const last = found.length > limit ? found[limit - 1] : undefined;
  return { items: found.slice(0, limit), next: last ? writeCursor(cursorOf(last)) : undefined };
}

/** The Link header's value. Relative, because behind Hosting the function's host is not the site's. */
export function nextLink(request: Request, cursor: string): string {
  const { search } = new URL(request.originalUrl, 'http://localhost');
  const query = new URLSearchParams(search);
  query.set('after', cursor);
  return `<${request.baseUrl}${request.path}?${query.toString()}>; rel="next"`;
}
