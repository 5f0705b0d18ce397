import type { Browsing } from '@domain/groups/browsing';
import type { Group } from '@domain/groups/group';
import { useFoundGroups } from '@/entities/group/api/use-found-groups';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { searchGroups } from './search-groups';

/** The groups that a search finds, if there is one. */
export function useMatches({ search, sort }: Browsing): Live<Paged<Group>> {
  const { data, ...state } = useFoundGroups({
    key: search && `${sort} ${search}`,
    readPage: (after) => searchGroups({ search, sort }, after),
  });
  return { ...state, data: data && { ...data, items: data.items.map(({ group }) => group) } };
}
