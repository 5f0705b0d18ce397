import Skeleton from '@mui/material/Skeleton';
import { useState, type ReactNode } from 'react';
import type { Live } from '@/lib/live/use-live';
import { nameMatches } from '@/lib/name-matches';
import { useLanguage } from '@/locales/use-language';
import { PagedList } from '@/ui/paged-list';
import { Rows } from '@/ui/rows';
import { Note } from '@/ui/section';
import type { Entrant } from './api/get-draw';

const PAGE_SIZE = 100;

interface Props {
  entrants: Live<Entrant[]>;
  filter: string;
  children: (entrant: Entrant) => ReactNode;
}

/** A draw comes whole, and is shown a page at a time. */
export function EntrantList({ entrants, filter, children }: Props): ReactNode {
  const { t } = useLanguage();
  const [size, setSize] = useState(PAGE_SIZE);
  const matches = entrants.data?.filter(({ userName }) => nameMatches(userName, filter));
  const data = matches && {
    items: matches.slice(0, size),
    showMore: matches.length > size ? () => setSize(size + PAGE_SIZE) : null,
    loadingMore: false,
  };
  return (
    <PagedList
      list={{ ...entrants, data }}
      loading={<Skeleton variant="rounded" height={120} />}
      empty={Boolean(entrants.data?.length) && <Note>{t('manage.people.noMatch')}</Note>}
      failureTitle={t('requests.draw.failed')}
    >
      {(items) => <Rows>{items.map(children)}</Rows>}
    </PagedList>
  );
}
