import Box from '@mui/material/Box';
import { Suspense, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { pageColumn } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';
import { visuallyHidden } from '@/ui/visually-hidden';
import { Faq } from './faq';
import { FeaturedCategories } from './featured-categories';
import { FeaturedGroups, type FeaturedGroupsProps } from './featured-groups';
import { Hero } from './hero';
import { Testimonials } from './testimonials';

// Made once and in boundaries, so that neither taking them over nor drawing them again holds up the groups.
const ABOVE = (
  <Suspense>
    <Hero />
  </Suspense>
);
const BELOW = (
  <Suspense>
    <FeaturedCategories />
    <Testimonials />
    <Faq />
  </Suspense>
);

export function HomeView(props: FeaturedGroupsProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Box
      sx={{
        ...pageColumn,
        display: 'grid',
        gridTemplateColumns: '100%',
        gap: { xs: 7, md: 10 },
        pt: { xs: 2, md: 3 },
        pb: { xs: 7, md: 12 },
      }}
    >
      <PageTitle page={t('home.page')} />
      <Box component="h1" sx={visuallyHidden}>
        {t('home.title')}
      </Box>
      {ABOVE}
      <FeaturedGroups {...props} />
      {BELOW}
    </Box>
  );
}
