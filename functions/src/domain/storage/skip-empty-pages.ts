import type { Page } from './paging';

/**
 * The first page from `after` on that has something in it, or else the last one tried. A search
 * scans only so far, so a page may be empty and still have a next.
 */
export async function skipEmptyPages<Item>(
  readPage: (after: string | undefined) => Promise<Page<Item>>,
  after: string | undefined,
  skips: number,
): Promise<Page<Item>> {
  const page = await readPage(after);
  const skipped = page.items.length === 0 && page.next !== undefined && skips > 0;
  return skipped ? skipEmptyPages(readPage, page.next, skips - 1) : page;
}
