import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { leadingMeeting } from '@domain/series/series';
import { RESTRICTED } from '@/entities/group/api/use-if-open';
import { Restricted } from '@/entities/group/restricted';
import { useSeriesIfOpen } from '@/entities/series/api/watch-series';
import { GroupViewSkeleton } from '@/features/group-page/group-view';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { LoadFailure } from '@/ui/load-failure';
import { NotFound } from '@/ui/not-found';

/** The lasting address of a series, which opens its next meeting. */
export function Component(): ReactNode {
  const { t } = useLanguage();
  const { id = '' } = useParams();
  const now = useNow();
  const { data: series, error, retry } = useSeriesIfOpen(id);

  if (error) {
    return <LoadFailure heading="h1" title={t('series.failed')} error={error} onRetry={retry} />;
  }
  if (series === undefined) return <GroupViewSkeleton />;
  if (series === RESTRICTED) return <Restricted />;
  const meeting = series && leadingMeeting(series, now);
  return meeting ? <Navigate to={paths.group(meeting.id)} replace /> : <NotFound />;
}
