import { useMemo, useState, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { useAsObservable } from '@/lib/live/use-as-observable';
import { useLivePages } from '@/lib/live/use-live-pages';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { PagedList } from '@/ui/paged-list';
import { watchMyGroups, type DatesWanted } from './api/watch-my-groups';
import { DeleteGroupDialog } from './delete-group-dialog';
import { GroupsTable } from './groups-table';

const FURTHER_DATES = 12;

interface Props {
  uid: string;
  /** For the groups of a club that they organise, in place of their own. */
  clubId?: string;
  label: string;
  loading: ReactNode;
  empty: ReactNode;
}

export function GroupList({ uid, clubId, label, loading, empty }: Props): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const [datesWanted, setDatesWanted] = useState<DatesWanted>({});
  const wanted = useAsObservable(datesWanted);
  const groups = useLivePages(
    useMemo(() => watchMyGroups({ uid, clubId }, wanted), [uid, clubId, wanted]),
  );
  const [deleting, setDeleting] = useState<Group | null>(null);

  return (
    <>
      <PagedList
        name={clubId ?? uid}
        list={groups}
        loading={loading}
        empty={empty}
        failureTitle={t('organise.mine.failed')}
      >
        {(items) => (
          <GroupsTable
            label={label}
            rows={items}
            now={now}
            onDelete={setDeleting}
            onMoreDates={({ seriesId, shown }) =>
              setDatesWanted({ ...datesWanted, [seriesId]: shown + FURTHER_DATES })
            }
          />
        )}
      </PagedList>
      {deleting && <DeleteGroupDialog group={deleting} onClose={() => setDeleting(null)} />}
    </>
  );
}
