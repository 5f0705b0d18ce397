import type { Firestore } from 'firebase-admin/firestore';
import { readBrowsing } from '../../domain/groups/browsing';
import type { Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import type { FirstView } from '../../domain/pages/first-view';
import { findServerPage, type ServerPage } from '../../domain/pages/server-pages';
import { can } from '../../domain/permissions';
import type { Page } from '../../domain/storage/paging';
import { findClub } from '../../platform/firestore/read-clubs';
import { readGroups } from '../../platform/firestore/read-documents';
import { clubDates } from '../clubs/club-dates';
import { featuredGroups, listedGroups } from '../groups/list-groups';
import { readDiscoverView } from './discover-view';

interface Visit {
  params: Record<string, string>;
  query: URLSearchParams;
  now: Date;
}

type PageData = Omit<FirstView, 'page' | 'now' | 'locale'>;

const asList = ({ items, next }: Page<Group>) => ({ groups: items, hasMore: next !== undefined });

/** How each page's data is read. It is cached for everyone, so it holds nothing private. */
const READERS: Record<ServerPage, (db: Firestore, request: Visit) => Promise<PageData>> = {
  home: async (db, { now }) => ({
    list: { groups: await featuredGroups(db, now), hasMore: false },
  }),

  async 'all-groups'(db, { query }) {
    const { search, sort } = readBrowsing(query);
    // The browser asks the API for matches; asking here too would pay for them twice.
    if (search) return {};
    return { list: asList(await listedGroups(db, sort, { limit: LIMITS.screenful })) };
  },

  discover: async (db, { query, now }) => ({ discover: await readDiscoverView(db, query, now) }),

  async group(db, { params: { id = '' } }) {
    const [group = null] = await readGroups(db, [id]);
    return group && !can(null, 'see', group) ? { restricted: true } : { group };
  },

  async club(db, { params: { id = '' }, now }) {
    const club = await findClub(db, db, id);
    if (!club) return { club };
    const [coming, past] = await Promise.all([
      clubDates(db, id, null, 'coming', now, { limit: LIMITS.screenful }),
      clubDates(db, id, null, 'past', now, { limit: LIMITS.pastDates }),
    ]);
    return { club, list: asList(coming), past: asList(past) };
  },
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
