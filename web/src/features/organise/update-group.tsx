import { useMemo, useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { useFirestore } from 'reactfire';
import type { Access, Group } from '@domain/group';
import type { GroupDetails } from '@domain/group-input';
import { Refusal } from '@domain/refusal';
import { LoadFailure } from '@/components/load-failure';
import { Spinner } from '@/components/spinner';
import { modified } from '@/lib/api/replies';
import { useApi } from '@/lib/api/use-api';
import { watchAccess } from '@/lib/firebase/watch-group';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { organiseWording } from '@/wording/organise';
import { changesTo, draftOf } from './group-draft';
import { GroupForm } from './group-form';

const wording = organiseWording.update;

function PrefilledForm({ group, access }: { group: Group; access: Access }): ReactNode {
  const api = useApi();
  const navigate = useNavigate();
  // The group is live; what the organiser is editing must hold still.
  const [original] = useState(() => draftOf(group, access));

  async function update(details: GroupDetails): Promise<void> {
    const reply = await api('PATCH', `/groups/${group.id}`, { body: changesTo(original, details) });
    if (modified.parse(reply).modifiedCount === 0) {
      toast(wording.unchanged);
      return;
    }
    toast.success(wording.done);
    await navigate(paths.myGroups);
  }

  return (
    <GroupForm
      original={original}
      bookedCount={group.bookedCount}
      submitLabel={wording.submit}
      onSubmit={update}
      onFailure={(error) => toast.error(error instanceof Refusal ? error.message : wording.failed)}
    />
  );
}

/** For an organiser of the group. */
export function UpdateGroup({ group }: { group: Group }): ReactNode {
  const firestore = useFirestore();
  const { data, error, retry } = useLive(
    useMemo(() => watchAccess(firestore, group.id), [firestore, group.id]),
  );
  if (error) return <LoadFailure title={wording.loadFailed} error={error} onRetry={retry} />;
  return data ? <PrefilledForm group={group} access={data} /> : <Spinner />;
}
