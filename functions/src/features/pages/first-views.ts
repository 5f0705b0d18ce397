import type { Firestore } from 'firebase-admin/firestore';
import { readBrowsing } from '../../domain/groups/browsing';
import { LIMITS } from '../../domain/limits';
import type { FirstView } from '../../domain/pages/first-view';
import { findServerPage, type ServerPage } from '../../domain/pages/server-pages';
import { readGroups } from '../../platform/firestore/read-documents';
import { featuredGroups, listedGroups } from '../groups/list-groups';

interface Visit {
  params: Record<string, string>;
  query: URLSearchParams;
  now: Date;
}

type PageData = Omit<FirstView, 'page' | 'now' | 'locale'>;

/** How each page's data is read. It is cached for everyone, so it holds nothing private. */
const READERS: Record<ServerPage, (db: Firestore, request: Visit) => Promise<PageData>> = {
  home: async (db, { now }) => ({
    list: { groups: await featuredGroups(db, now), hasMore: false },
  }),

  async 'all-groups'(db, { query }) {
    const { search, sort } = readBrowsing(query);
    // The browser asks the API for matches; asking here too would pay for them twice.
    if (search) return {};
    const { items, next } = await listedGroups(db, sort, { limit: LIMITS.screenful });
    return { list: { groups: items, hasMore: next !== undefined } };
  },

  group: async (db, { params: { id = '' } }) => ({
    group: (await readGroups(db, [id]))[0] ?? null,
  }),
};

/** The data of the page at this address, or null if that page is not rendered here. */
export async function readFirstView(
  db: Firestore,
  address: URL,
  now: Date,
): Promise<Omit<FirstView, 'locale'> | null> {
  const found = findServerPage(address.pathname);
  if (!found) return null;
  const { page, params } = found;
  return { page, now, ...(await READERS[page](db, { params, query: address.searchParams, now })) };
}
