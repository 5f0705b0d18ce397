import { useMemo, useState, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import type { Group } from '@domain/groups/group';
import { useAsObservable } from '@/lib/live/use-as-observable';
import { useLivePages } from '@/lib/live/use-live-pages';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { PagedList } from '@/ui/paged-list';
import { Spinner } from '@/ui/spinner';
import { watchMyGroups, type DatesWanted } from './api/watch-my-groups';
import { DeleteGroupDialog } from './delete-group-dialog';
import { GroupsTable } from './groups-table';

const FURTHER_DATES = 12;

function NoGroups(): ReactNode {
  const { t } = useLanguage();
  return (
    <EmptyState
      picture="groups"
      title={t('organise.mine.empty')}
      text={t('organise.mine.emptyText')}
      action={<LinkButton to={paths.createGroup}>{t('organise.mine.createFirst')}</LinkButton>}
    />
  );
}

export function MyGroups({ uid }: { uid: string }): ReactNode {
  const { t } = useLanguage();
  const firestore = useFirestore();
  const now = useNow();
  const [datesWanted, setDatesWanted] = useState<DatesWanted>({});
  const wanted = useAsObservable(datesWanted);
  const groups = useLivePages(
    useMemo(() => watchMyGroups(firestore, uid, wanted), [firestore, uid, wanted]),
  );
  const [deleting, setDeleting] = useState<Group | null>(null);

  return (
    <>
      <PagedList
        list={groups}
        loading={<Spinner />}
        empty={<NoGroups />}
        failureTitle={t('organise.mine.failed')}
      >
        {(items) => (
          <GroupsTable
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
