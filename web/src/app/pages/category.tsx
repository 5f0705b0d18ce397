import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { findCategory } from '@domain/groups/categories';
import { Page } from '@/components/layout/page';
import { NotFound } from '@/components/not-found';
import { PageHeading } from '@/components/page-heading';
import { PageTitle } from '@/components/page-title';
import { CategoryGroups } from '@/features/browse/category-groups';
import { browseWording } from '@/wording/browse';

export function Component(): ReactNode {
  const { category: typed = '' } = useParams();
  const category = findCategory(typed);
  if (!category) return <NotFound />;
  return (
    <Page>
      <PageTitle page={category} />
      <PageHeading title={category} intro={browseWording.category.intro(category)} />
      <CategoryGroups category={category} />
    </Page>
  );
}
