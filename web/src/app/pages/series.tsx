import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { leadingMeeting } from '@domain/series/series';
import { GroupViewSkeleton } from '@/components/group/group-view';
import { LoadFailure } from '@/components/load-failure';
import { NotFound } from '@/components/not-found';
import { useSeries } from '@/lib/firebase/use-series';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { seriesWording as wording } from '@/wording/series';

/** The lasting address of a series, which opens its next meeting. */
export function Component(): ReactNode {
  const { id = '' } = useParams();
  const now = useNow();
  const { data: series, error, retry } = useSeries(id);

  if (error) {
    return <LoadFailure heading="h1" title={wording.failed} error={error} onRetry={retry} />;
  }
  if (series === undefined) return <GroupViewSkeleton />;
  const meeting = series && leadingMeeting(series, now);
  return meeting ? <Navigate to={paths.group(meeting.id)} replace /> : <NotFound />;
}
