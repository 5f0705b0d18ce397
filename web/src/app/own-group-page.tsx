import { useState, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import type { PlainMessageId } from '@domain/language/messages';
import type { Action } from '@domain/permissions';
import { useMay, type May } from '@/entities/group/api/use-may';
import { WithGroup } from '@/entities/group/with-group';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';

interface Props {
  groupId: string;
  page: PlainMessageId;
  /** What its viewer must be allowed. */
  action: Action;
  /** What anyone else is told. */
  refusal: PlainMessageId;
  children: (group: Group, may: May) => ReactNode;
}

function Guard({
  group,
  page,
  action,
  refusal,
  children,
}: Omit<Props, 'groupId'> & { group: Group }) {
  const { t } = useLanguage();
  const { data: may, error, retry } = useMay(group);
  const admitted = may?.(action);
  const [wasAdmitted, setWasAdmitted] = useState(false);
  if (admitted && !wasAdmitted) setWasAdmitted(true);

  function content(): ReactNode {
    if (error) {
      return (
        <LoadFailure
          heading="h1"
          title={t('clubGroups.roleFailed')}
          error={error}
          onRetry={retry}
        />
      );
    }
    if (!may) return <Spinner />;
    if (admitted) return children(group, may);
    return (
      <div role={wasAdmitted ? 'alert' : undefined}>
        <EmptyState
          picture="lost"
          heading="h1"
          title={t(refusal)}
          text={wasAdmitted && t('clubGroups.roleLost')}
          action={<LinkButton to={paths.group(group.id)}>{t('organise.viewGroup')}</LinkButton>}
        />
      </div>
    );
  }

  return (
    <>
      <PageTitle page={t(page)} />
      {content()}
    </>
  );
}

/** A page about one live group. For anyone else its children never mount, so no listener is denied. */
export function OwnGroupPage({ groupId, ...guard }: Props): ReactNode {
  return (
    <WithGroup groupId={groupId} loading={<Spinner />}>
      {(group) => <Guard key={group.id} group={group} {...guard} />}
    </WithGroup>
  );
}
