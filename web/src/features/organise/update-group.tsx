import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import type { Group } from '@domain/group';
import type { GroupDetails } from '@domain/group-input';
import { Refusal } from '@domain/refusal';
import { EmptyState } from '@/components/empty-state';
import { ScopeChoice, scoped, type Scope } from '@/components/form/scope-choice';
import { LinkButton } from '@/components/link-button';
import { PageHeading } from '@/components/page-heading';
import { modified } from '@/lib/api/replies';
import { useApi } from '@/lib/api/use-api';
import { paths } from '@/lib/paths';
import { organiseWording } from '@/wording/organise';
import { changesTo, type GroupDraft } from './group-draft';
import { GroupForm } from './group-form';
import { WithDraft } from './with-draft';

const wording = organiseWording.update;

function PrefilledForm({ group, draft }: { group: Group; draft: GroupDraft }): ReactNode {
  const api = useApi();
  const navigate = useNavigate();
  // The group is live; what the organiser is editing must hold still.
  const [original] = useState(draft);
  const [scope, setScope] = useState<Scope>('one');

  async function update(details: GroupDetails): Promise<void> {
    const body = changesTo(original, details);
    const reply = await api('PATCH', scoped(`/groups/${group.id}`, scope), { body });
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
      group={group}
      submitLabel={wording.submit}
      onSubmit={update}
      onFailure={(error) => toast.error(error instanceof Refusal ? error.message : wording.failed)}
    >
      {group.seriesId && (
        <ScopeChoice
          label={wording.scope}
          laterHint={wording.laterHint}
          value={scope}
          onChange={setScope}
        />
      )}
    </GroupForm>
  );
}

/** For an organiser of the group. */
export function UpdateGroup({ group }: { group: Group }): ReactNode {
  if (group.calledOff) {
    const duplicate = (
      <LinkButton to={paths.duplicateGroup(group.id)}>{organiseWording.mine.duplicate}</LinkButton>
    );
    return (
      <EmptyState
        picture="lost"
        heading="h1"
        title={wording.calledOff}
        text={wording.calledOffHint}
        action={duplicate}
      />
    );
  }
  return (
    <>
      <PageHeading title={wording.page} intro={wording.intro} />
      <WithDraft group={group}>
        {(draft) => <PrefilledForm group={group} draft={draft} />}
      </WithDraft>
    </>
  );
}
