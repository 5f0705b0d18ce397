import { useEffect, useMemo, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useLivePages } from '@/lib/live/use-live-pages';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { watchCategory } from './api/watch-category';
import { GroupCards } from './group-cards';

function NoGroups(): ReactNode {
  const { t } = useLanguage();
  return (
    <EmptyState
      picture="groups"
      title={t('browse.category.empty')}
      text={t('browse.category.emptyText')}
      action={<LinkButton to={paths.categories}>{t('browse.category.explore')}</LinkButton>}
    />
  );
}

export function CategoryGroups({ category }: { category: string }): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const groups = useLivePages(useMemo(() => watchCategory(category), [category]));

  const isEmpty = groups.data?.items.length === 0;
  useEffect(() => {
    if (groups.error) toast.error(t('browse.category.failedToast'), { id: 'category' });
    else if (isEmpty) toast(t('browse.category.emptyToast'), { id: 'category' });
  }, [groups.error, isEmpty, t]);

  return <GroupCards groups={groups} now={now} columns={3} empty={<NoGroups />} />;
}
