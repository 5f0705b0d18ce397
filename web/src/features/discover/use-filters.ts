import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { filterParams, readFilters, type Filters } from '@domain/discover/filters';
import { useHydrated } from '@/lib/use-hydrated';
import { CHOSEN, discoverPath } from './address';
import { useRememberedCity } from './remembered-city';

/** The filters in the address. One without any opens on the remembered city, and then says so. */
export function useFilters(): Filters {
  const location = useLocation();
  const navigate = useNavigate();
  const remembered = useRememberedCity();
  const written = readFilters(new URLSearchParams(location.search));
  const isOpen = useHydrated() && location.state === null && String(filterParams(written)) === '';
  const filters = isOpen && remembered ? { ...written, city: remembered.id } : written;

  // Also without a city, or Back would lead to one that is remembered later instead of to here.
  const settled = isOpen ? discoverPath(filters) : null;
  useEffect(() => {
    if (settled) void navigate(settled, { replace: true, state: CHOSEN, preventScrollReset: true });
  }, [settled, navigate]);
  return filters;
}
