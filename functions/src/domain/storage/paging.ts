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

export function readCursor(text: string): Cursor | null {
  const [, time, id] = /^(\d{1,14})\.((?!__)[\w-]{1,128})$/.exec(text) ?? [];
  return id ? { at: new Date(Number(time)), id } : null;
}

/** Discover lists matches in the title and then the rest, each in order. */
export interface SearchCursor extends Cursor {
  rest: boolean;
}

const REST = 'rest.';

export function writeSearchCursor({ rest, ...cursor }: SearchCursor): string {
  return (rest ? REST : '') + writeCursor(cursor);
}

export function readSearchCursor(text: string): SearchCursor | null {
  const rest = text.startsWith(REST);
  const cursor = readCursor(rest ? text.slice(REST.length) : text);
  return cursor && { ...cursor, rest };
}

/** A page from up to one item more than its limit, which tells whether there is a next. */
export function toPage<Item>(
  found: Item[],
  limit: number,
  cursorOf: (item: Item) => Cursor,
): Page<Item> {
  const last = found.length > limit ? found[limit - 1] : undefined;
  return { items: found.slice(0, limit), next: last ? writeCursor(cursorOf(last)) : undefined };
}
