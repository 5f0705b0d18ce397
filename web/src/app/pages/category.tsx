import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { findCategory } from '@domain/groups/categories';
import { categoryName } from '@domain/groups/category-name';
import { CategoryGroups } from '@/features/browse/category-groups';
import { useLanguage } from '@/locales/use-language';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { category: typed = '' } = useParams();
  const category = findCategory(typed);
  if (!category) return <NotFound />;
  const name = categoryName(category, t);
  return (
    <Page>
      <PageTitle page={name} />
      <PageHeading title={name} intro={t('browse.category.intro', { category: name })} />
      <CategoryGroups category={category} />
    </Page>
  );
}
