import { useMemo, useState, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import type { Group } from '@domain/groups/group';
import { EmptyState } from '@/components/empty-state';
import { LinkButton } from '@/components/link-button';
import { PagedList } from '@/components/paged-list';
import { Spinner } from '@/components/spinner';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { organiseWording } from '@/wording/organise';
import { DeleteGroupDialog } from './delete-group-dialog';
import { GroupsTable } from './groups-table';
import { watchMyGroups } from './watch-my-groups';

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
  const groups = useLive(useMemo(() => watchMyGroups(firestore, uid), [firestore, uid]));
  const [deleting, setDeleting] = useState<Group | null>(null);

  return (
    <>
      <PagedList list={groups} loading={<Spinner />} empty={empty} failureTitle={wording.failed}>
        {(items) => <GroupsTable rows={items} now={now} onDelete={setDeleting} />}
      </PagedList>
      {deleting && <DeleteGroupDialog group={deleting} onClose={() => setDeleting(null)} />}
    </>
  );
}
