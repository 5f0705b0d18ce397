import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { can } from '@domain/permissions';
import { useSignedInMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';

interface Props {
  group: Group;
  /** What anyone else is told. */
  refusal: string;
  children: ReactNode;
}

/** For anyone else the children never mount, so they open no listener that the rules would deny. */
export function OrganiserOnly({ group, refusal, children }: Props): ReactNode {
  const { t } = useLanguage();
  if (can(useSignedInMember(), 'manage', group)) return children;
  return (
    <EmptyState
      picture="lost"
      heading="h1"
      title={refusal}
      action={<LinkButton to={paths.group(group.id)}>{t('organise.viewGroup')}</LinkButton>}
    />
  );
}
