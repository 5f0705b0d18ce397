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

/** Shows these filters in a new entry of the history, and leaves the page scrolled as it is. */
export function useShowFilters(): (filters: Filters) => void {
  const navigate = useNavigate();
  return (filters) =>
    void navigate(discoverPath(filters), { state: CHOSEN, preventScrollReset: true });
}
