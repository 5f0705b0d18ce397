import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { PageHeading } from '@/ui/page-heading';
import { UpdateForm } from './update-form';
import { WithDraft } from './with-draft';

/** For an organiser of the group. */
export function UpdateGroup({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  if (group.calledOff) {
    const duplicate = (
      <LinkButton to={paths.duplicateGroup(group.id)}>{t('organise.mine.duplicate')}</LinkButton>
    );
    return (
      <EmptyState
        picture="lost"
        heading="h1"
        title={t('organise.update.calledOff')}
        text={t('organise.update.calledOffHint')}
        action={duplicate}
      />
    );
  }
  return (
    <>
      <PageHeading title={t('organise.update.page')} intro={t('organise.update.intro')} />
      <WithDraft group={group}>{(draft) => <UpdateForm group={group} draft={draft} />}</WithDraft>
    </>
  );
}
