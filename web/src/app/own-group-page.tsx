import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { WithGroup } from '@/entities/group/with-group';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';
import { OrganiserOnly } from './organiser-only';

interface Props {
  groupId: string;
  wording: { page: string; notYours: string };
  children: (group: Group) => ReactNode;
}

/** A page about one live group, which only its organiser gets to see. */
export function OwnGroupPage({ groupId, wording, children }: Props): ReactNode {
  return (
    <WithGroup groupId={groupId} loading={<Spinner />}>
      {(group) => (
        <>
          <PageTitle page={wording.page} />
          <OrganiserOnly key={group.id} group={group} refusal={wording.notYours}>
            {children(group)}
          </OrganiserOnly>
        </>
      )}
    </WithGroup>
  );
}
