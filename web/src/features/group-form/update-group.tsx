import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { paths } from '@/lib/paths';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { PageHeading } from '@/ui/page-heading';
import { organiseWording } from '@/wording/organise';
import { UpdateForm } from './update-form';
import { WithDraft } from './with-draft';

const wording = organiseWording.update;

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
      <WithDraft group={group}>{(draft) => <UpdateForm group={group} draft={draft} />}</WithDraft>
    </>
  );
}
