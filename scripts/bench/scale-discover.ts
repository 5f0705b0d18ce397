import { LIMITS } from '../../functions/src/domain/limits';
import type { Counter } from './scale-counter';
import { LONDON } from './scale-data';

/** Entries scanned, five counts for titles and five for the rest, a page's groups, and lists of cities. */
const SEARCH_BOUND = LIMITS.searchScan + 10 + LIMITS.screenful + 4;

/** Counts Discover's calls and its rendered page. */
export async function countDiscover({ api, html, rows }: Counter): Promise<void> {
  const get = (query: string, bound?: number) =>
    api(`GET /discover?${query}`, { path: `/discover?${query}&limit=${LIMITS.screenful}`, bound });
  const near = `city=${LONDON}`;
  await html(`/discover?${near}`);
  // Each finds a whole page at both sizes, or nothing.
  for (const query of [
    'online=false',
    near,
    `${near}&km=50&open=true`,
    `${near}&from=2999-06-02&to=2999-06-04&timeZone=UTC`,
    'near=51.25,-0.55&km=10',
    'near=55.95,-3.2',
    'category=Fishing',
  ])
    await get(query);

  const first = rows.length;
  // In the title; in the description; in both; nearby; and each word common, but never together.
  for (const query of ['q=chess', 'q=still', 'q=fish', `q=chess&${near}`, 'q=chess+code'])
    await get(query, SEARCH_BOUND);
  for (const row of rows.slice(first)) row.onlyBounded = true;
}
