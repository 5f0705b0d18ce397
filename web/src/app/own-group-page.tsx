import { Fragment, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import type { PlainMessageId } from '@domain/language/messages';
import { can, type Action } from '@domain/permissions';
import { WithGroup } from '@/entities/group/with-group';
import { useSignedInMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';

interface Props {
  groupId: string;
  page: PlainMessageId;
  /** What its viewer must be allowed. */
  action: Action;
  /** What anyone else is told. */
  refusal: PlainMessageId;
  children: (group: Group) => ReactNode;
}

/** A page about one live group. For anyone else its children never mount, so no listener is denied. */
export function OwnGroupPage({ groupId, page, action, refusal, children }: Props): ReactNode {
  const { t } = useLanguage();
  const member = useSignedInMember();
  return (
    <WithGroup groupId={groupId} loading={<Spinner />}>
      {(group) => (
        <>
          <PageTitle page={t(page)} />
          {can({ uid: member.uid, role: null }, action, group) ? (
            <Fragment key={group.id}>{children(group)}</Fragment>
          ) : (
            <EmptyState
              picture="lost"
              heading="h1"
              title={t(refusal)}
              action={<LinkButton to={paths.group(group.id)}>{t('organise.viewGroup')}</LinkButton>}
            />
          )}
        </>
      )}
    </WithGroup>
  );
}
