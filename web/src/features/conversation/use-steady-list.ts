import { useMemo, useState } from 'react';
import { useLocation } from 'react-router';
import { auditTime, type Observable } from 'rxjs';
import type { Message } from '@domain/conversation/message';
import { chainPages, type LoadedPages, type Page, type Paged } from '@/lib/live/pages';
import { useAsObservable } from '@/lib/live/use-as-observable';
import { useLive, type Live } from '@/lib/live/use-live';
import { MORE_AT_ONCE } from './api/watch-messages';
import { emptyList, withHeard, type Row } from './steady-list';

/** Listens to a memoised first page. Its rows outlast a failure, and so does what is typed in them. */
export function useSteadyList(first: Observable<Page<Message>>, atFirst: number): Live<Paged<Row>> {
  const [pageCount, setPageCount] = useState(1);
  const pageCounts = useAsObservable(pageCount);
  const { data, error, retry } = useLive(
    // A thread that moves between pages is heard of twice, and would seem deleted in between.
    useMemo(() => chainPages(first, pageCounts).pipe(auditTime(0)), [first, pageCounts]),
  );
  const [heard, setHeard] = useState<LoadedPages<Message>>();
  const [list, setList] = useState(() => emptyList(atFirst));

  // Whoever follows a notice to this page, though it is open, must find the news at the top.
  const { key } = useLocation();
  const [orderedAt, setOrderedAt] = useState(key);

  if (key !== orderedAt) {
    setOrderedAt(key);
    if (heard) setList(withHeard(emptyList(Math.max(atFirst, list.rows.length)), heard));
  } else if (data && data !== heard) {
    setHeard(data);
    setList(withHeard(list, data));
  } else if (data && list.needsPage && pageCount <= data.pageCount) {
    setPageCount(data.pageCount + 1);
  }

  const paged = heard && {
    items: list.rows,
    showMore: list.hasOlder
      ? () => setList(withHeard({ ...list, wanted: MORE_AT_ONCE }, heard))
      : null,
    loadingMore: list.wanted > 0 && !error,
  };
  return { data: paged, error, retry };
}
