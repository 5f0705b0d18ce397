import Box from '@mui/material/Box';
import { Suspense, type ReactNode } from 'react';
import { SITE } from '@domain/site';
import { useLanguage } from '@/locales/use-language';
import { LazyPart, lazySection } from '@/ui/lazy-part';
import { pageColumn } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';
import { visuallyHidden } from '@/ui/visually-hidden';
import { FeaturedCategories } from './featured-categories';
import { FeaturedGroups, type FeaturedGroupsProps } from './featured-groups';
import { Testimonials } from './testimonials';

// The server's HTML stands in for these two, whose code is most of the page's.
const Hero = lazySection(async () => (await import('./hero')).Hero);
const Faq = lazySection(async () => (await import('./faq')).Faq);

/** For someone who comes from another page. About as high as a slide. */
const HERO_ROOM = { minHeight: { xs: '32rem', md: '26rem', lg: '60vh' } };

// Made once and in boundaries, so that neither taking them over nor drawing them again holds up the groups.
const ABOVE = (
  <LazyPart fallback={<Box sx={HERO_ROOM} />}>
    <Hero />
  </LazyPart>
);
const BELOW = (
  <Suspense>
    <FeaturedCategories />
    {SITE.testimonials && <Testimonials />}
    <LazyPart>
      <Faq />
    </LazyPart>
  </Suspense>
);

interface Props extends FeaturedGroupsProps {
  /** Stands over the carousel, so that it is on the first screen of any phone. */
  search?: ReactNode;
}

export function HomeView({ search, ...featured }: Props): ReactNode {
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
      <div>
        {search}
        {ABOVE}
      </div>
      <FeaturedGroups {...featured} />
      {BELOW}
    </Box>
  );
}
