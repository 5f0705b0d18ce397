import { LIMITS } from '../limits';

export const SORTS = ['latest', 'oldest'] as const;

/** What All Groups shows. The page's address and the API name it in the same way. */
export interface Browsing {
  search: string;
  sort: (typeof SORTS)[number];
}

export function readBrowsing(params: URLSearchParams): Browsing {
  return {
    search: (params.get('search') ?? '').trim().slice(0, LIMITS.search),
    sort: params.get('sort') === 'oldest' ? 'oldest' : 'latest',
  };
}

export function browsingParams({ search, sort }: Browsing): URLSearchParams {
  const term = search.trim();
  return new URLSearchParams({ sort, ...(term && { search: term }) });
}
