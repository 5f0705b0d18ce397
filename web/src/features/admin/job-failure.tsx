import Button from '@mui/material/Button';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { Note } from '@/ui/section';
import type { FailingJob } from './api/get-failing-jobs';
import { retryJob } from './api/retry-job';
import { useRefresh } from './api/use-refresh';
import { ErrorText } from './card-parts';
import { timeAgo } from './time-ago';

/** How often a job has failed, and why. */
export function JobFailure({ job }: { job: FailingJob }): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const ago = timeAgo(job.createdAt, useNow(), language);
  const moment = job.runAt && format.dayAndTime(new Date(job.runAt), browserTimeZone());
  return (
    <>
      <Note>
        {t('admin.jobs.tried', { ago, count: job.attempts })}{' '}
        {moment && t('admin.jobs.next', { moment })}
      </Note>
      {job.lastError && <ErrorText text={job.lastError} />}
    </>
  );
}

export function RetryButton({ job }: { job: FailingJob }): ReactNode {
  const { t } = useLanguage();
  const refresh = useRefresh();
  const retry = useAction(async () => {
    await retryJob(job._id);
    await refresh();
    toast.success(t('admin.jobs.retried'));
  }, t('admin.jobs.retryFailed'));
  return (
    <Button
      variant="outlined"
      startIcon={<RotateCw size={18} />}
      loading={retry.busy}
      onClick={() => retry.run()}
    >
      {t('admin.jobs.retry')}
    </Button>
  );
}
