import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Paged } from '@/lib/live/pages';
import { useLanguage } from '@/locales/use-language';

/** For each list of each entry in the history, how long it was when more was last asked for. */
const askedAt = new Map<string, number>();

interface Props {
  /** Tells the lists of one page apart. */
  name: string;
  list: Paged<unknown>;
}

/** Adds a page to a list. After Back, it adds those that the list had, so that the place is found. */
export function ShowMore({ name, list: { items, showMore, loadingMore } }: Props): ReactNode {
  const { t } = useLanguage();
  const key = `${useLocation().key} ${name}`;
  useEffect(() => {
    if (!loadingMore && items.length <= (askedAt.get(key) ?? -1)) showMore?.();
  }, [key, items.length, loadingMore, showMore]);

  if (!showMore) return null;
  return (
    // Out of sight, its spinner would still cost a slow phone every frame.
    <Box sx={{ mt: 3.5, py: 0.5, minHeight: 60, textAlign: 'center', contentVisibility: 'auto' }}>
      <Button
        variant="outlined"
        size="large"
        loading={loadingMore}
        onClick={() => {
          askedAt.set(key, items.length);
          showMore();
        }}
      >
        {t('list.showMore')}
      </Button>
    </Box>
  );
}
