import type { ReactNode } from 'react';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { LoadFailure } from './load-failure';
import { ShowMore } from './show-more';

interface Props<Item> {
  list: Live<Paged<Item>>;
  loading: ReactNode;
  empty: ReactNode;
  failureTitle: string;
  /** Tells it from another list on the page that has the same `failureTitle`. */
  name?: string;
  children: (items: Item[]) => ReactNode;
}

/** A list in each of its states: loading, failed, empty, or shown with more on demand. */
export function PagedList<Item>(props: Props<Item>): ReactNode {
  const { list, loading, empty, failureTitle, name = failureTitle, children } = props;
  if (list.error) {
    return <LoadFailure title={failureTitle} error={list.error} onRetry={list.retry} />;
  }
  if (!list.data) return loading;

  const { items, showMore } = list.data;
  if (items.length === 0 && !showMore) return empty;
  return (
    <>
      {children(items)}
      <ShowMore name={name} list={list.data} />
    </>
  );
}
