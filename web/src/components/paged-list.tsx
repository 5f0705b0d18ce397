import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { listWording } from '@/wording/list';
import { LoadFailure } from './load-failure';

interface Props<Item> {
  list: Live<Paged<Item>>;
  loading: ReactNode;
  empty: ReactNode;
  failureTitle: string;
  children: (items: Item[]) => ReactNode;
}

/** A list in each of its states: loading, failed, empty, or shown with more on demand. */
export function PagedList<Item>(props: Props<Item>): ReactNode {
  const { list, loading, empty, failureTitle, children } = props;
  if (list.error) {
    return <LoadFailure title={failureTitle} error={list.error} onRetry={list.retry} />;
  }
  if (!list.data) return loading;

  const { items, showMore, loadingMore } = list.data;
  if (items.length === 0 && !showMore) return empty;
  return (
    <>
      {children(items)}
      {showMore && (
        // Out of sight, its spinner would still cost a slow phone every frame.
        <Box
          sx={{ mt: 3.5, py: 0.5, minHeight: 60, textAlign: 'center', contentVisibility: 'auto' }}
        >
          <Button variant="outlined" size="large" loading={loadingMore} onClick={showMore}>
            {listWording.showMore}
          </Button>
        </Box>
      )}
    </>
  );
}
