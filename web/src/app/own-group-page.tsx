import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import type { PlainMessageId } from '@domain/language/messages';
import { WithGroup } from '@/entities/group/with-group';
import { useLanguage } from '@/locales/use-language';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';
import { OrganiserOnly } from './organiser-only';

interface Props {
  groupId: string;
  page: PlainMessageId;
  /** What anyone else is told. */
  refusal: PlainMessageId;
  children: (group: Group) => ReactNode;
}

/** A page about one live group, which only its organiser gets to see. */
export function OwnGroupPage({ groupId, page, refusal, children }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <WithGroup groupId={groupId} loading={<Spinner />}>
      {(group) => (
        <>
          <PageTitle page={t(page)} />
          <OrganiserOnly key={group.id} group={group} refusal={t(refusal)}>
            {children(group)}
          </OrganiserOnly>
        </>
      )}
    </WithGroup>
  );
}
