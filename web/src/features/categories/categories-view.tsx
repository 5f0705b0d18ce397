import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { CATEGORIES } from '@domain/groups/categories';
import { useLanguage } from '@/locales/use-language';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
import { CategoryCard } from './category-card';

export function CategoriesView(): ReactNode {
  const { t } = useLanguage();
  return (
    <Page>
      <PageTitle page={t('categories.page')} />
      <PageHeading title={t('categories.title')} intro={t('categories.intro')} />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr', sm: 'repeat(2, 1fr)', lg: 'repeat(3, 1fr)' },
          gap: 2.5,
        }}
      >
        {CATEGORIES.map((category) => (
          <CategoryCard key={category} category={category} />
        ))}
      </Box>
    </Page>
  );
}
