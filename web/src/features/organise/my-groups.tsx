import { useMemo, useState, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import { groupSchema } from '@domain/group';
import { QUERIES } from '@domain/queries';
import { EmptyState } from '@/components/empty-state';
import { LinkButton } from '@/components/link-button';
import { PagedList } from '@/components/paged-list';
import { Spinner } from '@/components/spinner';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import { chainPages } from '@/lib/live/pages';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { organiseWording } from '@/wording/organise';
import { DeleteGroupDialog } from './delete-group-dialog';
import { GroupsTable } from './groups-table';

const wording = organiseWording.mine;

const empty = (
  <EmptyState
    picture="groups"
    title={wording.empty}
    text={wording.emptyText}
    action={<LinkButton to={paths.createGroup}>{wording.createFirst}</LinkButton>}
  />
);

export function MyGroups({ uid }: { uid: string }): ReactNode {
  const firestore = useFirestore();
  const now = useNow();
  const groups = useLive(
    useMemo(() => {
      const mine = buildQuery(firestore, QUERIES.myGroups, { organiserIds: uid });
      return chainPages(watchPage(mine, groupSchema));
    }, [firestore, uid]),
  );
  const [deleting, setDeleting] = useState<string | null>(null);

  return (
    <>
      <PagedList list={groups} loading={<Spinner />} empty={empty} failureTitle={wording.failed}>
        {(items) => <GroupsTable groups={items} now={now} onDelete={setDeleting} />}
      </PagedList>
      <DeleteGroupDialog groupId={deleting} onClose={() => setDeleting(null)} />
    </>
  );
}
