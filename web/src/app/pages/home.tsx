import { Suspense, type ReactNode } from 'react';
import { useFeaturedGroups } from '@/features/browse/use-featured-groups';
import { NearYou } from '@/features/discover/near-you';
import { HomeView } from '@/features/home/home-view';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { LoadFailure } from '@/ui/load-failure';

// Made once and in a boundary, so that it does not hold up the groups.
const SEARCH = (
  <Suspense>
    <NearYou />
  </Suspense>
);

export function Component(): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const { data, error, retry } = useFeaturedGroups(now);
  const failure = error && (
    <LoadFailure heading="h3" title={t('browse.failed')} error={error} onRetry={retry} />
  );
  return <HomeView search={SEARCH} featured={data} featuredFallback={failure} now={now} />;
}
