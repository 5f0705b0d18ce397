import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { PagedList } from '@/ui/paged-list';
import { useFailingJobs, type FailingJob } from './api/get-failing-jobs';
import { CardsSkeleton, Column, ItemCard, Line, WorkList } from './card-parts';
import { JobFailure, RetryButton } from './job-failure';
import { jobName } from './job-name';

function JobCard({ job }: { job: FailingJob }): ReactNode {
  const { t } = useLanguage();
  const hue = job.state === 'failed' ? HUES.bad : HUES.pending;
  return (
    <ItemCard
      title={jobName(job.kind, t)}
      marks={<Badge hue={hue}>{t(`admin.jobs.states.${job.state}`)}</Badge>}
    >
      <JobFailure job={job} />
      <Line>
        <RetryButton job={job} />
      </Line>
    </ItemCard>
  );
}

export function JobsSection(): ReactNode {
  const { t } = useLanguage();
  const { data: items, ...state } = useFailingJobs();
  return (
    <WorkList>
      <PagedList
        list={{ ...state, data: items && { items, showMore: null, loadingMore: false } }}
        loading={<CardsSkeleton height={240} />}
        failureTitle={t('admin.jobs.failed')}
        empty={
          <EmptyState
            picture="bell"
            title={t('admin.jobs.empty')}
            text={t('admin.jobs.emptyText')}
          />
        }
      >
        {(jobs) => (
          <Column>
            {jobs.map((job) => (
              <JobCard key={job._id} job={job} />
            ))}
          </Column>
        )}
      </PagedList>
    </WorkList>
  );
}
