import { useNavigate } from 'react-router';
import { filterParams, type Filters } from '@domain/discover/filters';
import { paths } from '@/lib/paths';
import type { Unlocated } from './locate';

/** What an entry of the history holds beside its address. */
export interface AddressState {
  /** Set once its filters are the viewer's choice, so that having none means anywhere. */
  chosen: true;
  unlocated?: Unlocated;
}

export const CHOSEN: AddressState = { chosen: true };

export function discoverPath(filters: Partial<Filters>): string {
  const query = String(filterParams(filters));
  return paths.discover + (query && `?${query}`);
}

/** The id of Discover's search field. */
export const WORDS_ID = 'discover-words';

/**
 * Shows these filters in a new entry of the history, and leaves the page scrolled as it is. Unless
 * given, the words are those in the search field, so that any which were typed but not yet sent count too.
 */
export function useShowFilters(): (filters: Filters, words?: string) => void {
  const navigate = useNavigate();
  return (filters, words) => {
    const q = words ?? document.querySelector<HTMLInputElement>(`#${WORDS_ID}`)?.value ?? filters.q;
    void navigate(discoverPath({ ...filters, q }), { state: CHOSEN, preventScrollReset: true });
  };
}
