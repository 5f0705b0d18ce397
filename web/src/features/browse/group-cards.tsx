import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { GroupGrid } from '@/entities/group/group-grid';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';
import { PagedList } from '@/ui/paged-list';

interface Props {
  groups: Live<Paged<Group>>;
  now: Date;
  columns: 3 | 4;
  empty: ReactNode;
}

export function GroupCards({ groups, now, columns, empty }: Props): ReactNode {
  const { t } = useLanguage();
  const grid = (items?: Group[]): ReactNode => (
    <GroupGrid groups={items} now={now} columns={columns} eager />
  );
  return (
    <PagedList list={groups} loading={grid()} empty={empty} failureTitle={t('browse.failed')}>
      {grid}
    </PagedList>
  );
}
