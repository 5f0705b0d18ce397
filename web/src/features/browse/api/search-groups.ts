import type { Browsing } from '@domain/groups/browsing';
import { phrase } from '@domain/language/phrase';
import { Refusal } from '@domain/refusal';
import type { Page } from '@domain/storage/paging';
import { skipEmptyPages } from '@domain/storage/skip-empty-pages';
import { apiResponse } from '@/lib/api/client';
import { nextCursor } from '@/lib/api/next-cursor';
import { PAGE_SIZE } from '@/lib/live/pages';

/** A request scans only so far, so words that are each common and seldom meet take several. */
const EMPTY_PAGES_SKIPPED = 25;

type Matches = Page<{ id: string }>;

export async function searchGroups(browsing: Browsing, cursor?: string): Promise<Matches> {
  async function readPage(after: string | undefined): Promise<Matches> {
    // With a token, a member has a rate limit of their own.
    const response = await apiResponse('GET /groups', {
      query: { ...browsing, limit: PAGE_SIZE, after },
      token: 'optional',
    });
    const items = (await response.json()).map(({ _id }) => ({ id: _id }));
    return { items, next: nextCursor(response.headers) };
  }
  const page = await skipEmptyPages(readPage, cursor, EMPTY_PAGES_SKIPPED);
  if (page.items.length > 0 || page.next === undefined) return page;
  throw new Refusal('invalid-input', phrase('failure.commonWords'));
}
