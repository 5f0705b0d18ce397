import type { Firestore } from 'firebase-admin/firestore';
import { readBrowsing } from '../../domain/groups/browsing';
import { LIMITS } from '../../domain/limits';
import type { FirstView } from '../../domain/pages/first-view';
import { readGroups } from '../../platform/firestore/read-documents';
import { featuredGroups, listedGroups } from '../groups/list-groups';

/** The data of the page at this address, or null if that page is not rendered here. */
export async function readFirstView(
  db: Firestore,
  address: URL,
  now: Date,
): Promise<Omit<FirstView, 'locale'> | null> {
  if (address.pathname === '/') {
    return { now, list: { groups: await featuredGroups(db, now), hasMore: false } };
  }

  const [found, id] = /^\/all-group(?:\/([^/]+))?\/?$/.exec(address.pathname) ?? [];
  if (!found) return null;
  if (id) return { now, group: (await readGroups(db, [id]))[0] ?? null };

  const { search, sort } = readBrowsing(address.searchParams);
  // The browser asks the API for matches; asking here too would pay for them twice.
  if (search) return { now };
  const { items, next } = await listedGroups(db, sort, { limit: LIMITS.screenful });
  return { now, list: { groups: items, hasMore: next !== undefined } };
}
