import type { Browsing } from '@domain/groups/browsing';
import { phrase } from '@domain/language/phrase';
import { Refusal } from '@domain/refusal';
import { apiResponse } from '@/lib/api/client';
import { nextCursor } from '@/lib/api/next-cursor';
import { PAGE_SIZE } from '@/lib/live/pages';

/** A request scans only so far, so words that are each common and seldom meet take several. */
const EMPTY_PAGES_SKIPPED = 25;

export interface Matches {
  ids: string[];
  /** The cursor of the next page, if there is one. */
  after: string | undefined;
}

export async function searchGroups(
  browsing: Browsing,
  cursor?: string,
  skips = EMPTY_PAGES_SKIPPED,
): Promise<Matches> {
  // With a token, a member has a rate limit of their own.
  const response = await apiResponse('GET /groups', {
    query: { ...browsing, limit: PAGE_SIZE, after: cursor },
    token: 'optional',
  });
  const ids = (await response.json()).map(({ _id }) => _id);
  const after = nextCursor(response.headers);
  if (ids.length > 0 || after === undefined) return { ids, after };
  if (skips === 0) throw new Refusal('invalid-input', phrase('failure.commonWords'));
  return searchGroups(browsing, after, skips - 1);
}
