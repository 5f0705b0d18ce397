import type { ReactNode } from 'react';
import { useFeaturedGroups } from '@/features/browse/use-featured-groups';
import { HomeView } from '@/features/home/home-view';
import { useNow } from '@/lib/use-now';
import { LoadFailure } from '@/ui/load-failure';
import { browseWording } from '@/wording/browse';

export function Component(): ReactNode {
  const now = useNow();
  const { data, error, retry } = useFeaturedGroups(now);
  const failure = error && (
    <LoadFailure heading="h3" title={browseWording.failed} error={error} onRetry={retry} />
  );
  return <HomeView featured={data} featuredFallback={failure} now={now} />;
}
