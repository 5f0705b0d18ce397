import type { Firestore } from 'firebase/firestore';
import * as z from 'zod/mini';
import type { Group } from '@domain/groups/group';
import { Refusal } from '@domain/refusal';
import { watchGroup } from '@/entities/group/api/watch-group';
import { optionalAuthorization } from '@/lib/api/authorization';
import { send } from '@/lib/api/send';
import { followItems, PAGE_SIZE, type Page } from '@/lib/live/pages';
import { all, map, once, type Source } from '@/lib/live/source';
import { failureWording } from '@/wording/failure';

/** A request scans only so far, so words that are each common and seldom meet take several. */
const EMPTY_PAGES_SKIPPED = 25;

const matches = z.array(z.object({ _id: z.string() }));

async function fetchIds(query: string, skips = EMPTY_PAGES_SKIPPED): Promise<Page<string>> {
  const response = await send(`/api/groups?${query}`, { headers: await optionalAuthorization() });
  const items = matches.parse(await response.json()).map(({ _id }) => _id);
  const [, next] = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(response.headers.get('Link') ?? '') ?? [];
  if (next === undefined) return { items, next: null };
  if (items.length > 0) return { items, next: { key: next, source: once(() => fetchIds(next)) } };
  if (skips === 0) throw new Refusal('invalid-input', failureWording.commonWords);
  return fetchIds(next, skips - 1);
}

/** The groups that a search finds. They stay live; new matches take a new search. */
export function watchMatches(firestore: Firestore, params: URLSearchParams): Source<Page<Group>> {
  return followItems(
    once(() => fetchIds(`${params.toString()}&limit=${PAGE_SIZE}`)),
    (ids) =>
      map(all(ids.map((id) => watchGroup(firestore, id))), (groups) =>
        groups.filter((group) => group !== null),
      ),
  );
}
