import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { findCategory } from '@domain/groups/categories';
import { CategoryGroups } from '@/features/browse/category-groups';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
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
