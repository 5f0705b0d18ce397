import { useMemo, useState } from 'react';
import type { Observable } from 'rxjs';
import { chainPages, toPaged, type LoadedPages, type Page, type Paged } from './pages';
import { useAsObservable } from './use-as-observable';
import { useLive, type Live } from './use-live';

/** Listens to a memoised first page, and to as many after it as are asked for. */
export function useLivePages<Item>(
  firstPage: Observable<Page<Item>> | null,
  initial?: LoadedPages<Item>,
): Live<Paged<Item>> {
  const [wanted, setWanted] = useState(1);
  const wantedPages = useAsObservable(wanted);
  const { data, ...state } = useLive(
    useMemo(() => firstPage && chainPages(firstPage, wantedPages), [firstPage, wantedPages]),
    initial,
  );
  // Another list, or another attempt, starts with one page.
  if (!data && wanted > 1) setWanted(1);
  return { ...state, data: data && toPaged(data, wanted, setWanted) };
}
