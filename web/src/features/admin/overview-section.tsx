import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LoadFailure } from '@/ui/load-failure';
import { RetryNotice } from '@/ui/retry-notice';
import { Note } from '@/ui/section';
import { StatCard } from '@/ui/stat-card';
import { Titled } from '@/ui/titled';
import { useHealth } from './api/get-health';
import { useMonths } from './api/get-months';
import { MailCheck, QueueCheck, SweepCheck } from './health-checks';
import { MEASURES, MonthChart } from './month-chart';

const Thirds = styled('div')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 16,
  [theme.breakpoints.up('md')]: { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' },
}));

const WAITING = [
  { count: 'openCases', section: 'reports', picture: 'bell' },
  { count: 'approvals', section: 'publishing', picture: 'groups' },
  { count: 'failingJobs', section: 'jobs', picture: 'error' },
] as const;

function ThirdsSkeleton({ height }: { height: number }): ReactNode {
  const { t } = useLanguage();
  return (
    <Thirds role="progressbar" aria-label={t('layout.loading')}>
      {[1, 2, 3].map((key) => (
        <Skeleton key={key} variant="rounded" height={height} />
      ))}
    </Thirds>
  );
}

function SiteHealth(): ReactNode {
  const { t } = useLanguage();
  const { data: health, error, retry } = useHealth();
  if (error)
    return <LoadFailure title={t('admin.overview.failed')} error={error} onRetry={retry} />;
  return (
    <>
      <Thirds>
        {WAITING.map(({ count, section, picture }) => (
          <StatCard
            key={count}
            label={t(`admin.overview.${count}`)}
            value={health?.[count]}
            to={paths.adminSection(section)}
            picture={picture}
          />
        ))}
      </Thirds>
      <Titled title={t('admin.overview.health')}>
        {health ? (
          <Thirds sx={{ '> *': { alignContent: 'space-between' } }}>
            <SweepCheck health={health} />
            <QueueCheck health={health} />
            <MailCheck health={health} />
          </Thirds>
        ) : (
          <ThirdsSkeleton height={164} />
        )}
      </Titled>
    </>
  );
}

function Months(): ReactNode {
  const { t } = useLanguage();
  const { data: months, error, retry } = useMonths();
  if (error) return <RetryNotice text={t('admin.months.failed')} onRetry={retry} />;
  if (!months) return <ThirdsSkeleton height={220} />;
  return (
    <>
      <Thirds>
        {MEASURES.map((measure) => (
          <MonthChart key={measure} months={months} measure={measure} />
        ))}
      </Thirds>
      <Box sx={{ mt: 1.5 }}>
        <Note>{t('admin.months.note')}</Note>
      </Box>
    </>
  );
}

export function OverviewSection(): ReactNode {
  const { t } = useLanguage();
  return (
    <Stack spacing={3}>
      <SiteHealth />
      <Titled title={t('admin.months.title')}>
        <Months />
      </Titled>
    </Stack>
  );
}
