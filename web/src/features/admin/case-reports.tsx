import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { reporterName } from '@domain/moderation/reporter-name';
import { formatStamp } from '@/lib/format-stamp';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { focusFallback } from '@/ui/keep-focus';
import { RetryNotice } from '@/ui/retry-notice';
import { Note } from '@/ui/section';
import { ShowMore } from '@/ui/show-more';
import type { Case, Report } from './api/get-cases';
import { useReports } from './api/get-reports';
import { Written } from './card-parts';

function ReportList({ reports }: { reports: Report[] }): ReactNode {
  const { t, format } = useLanguage();
  return (
    <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {reports.map(({ _id, name, reason, evidence, createdAt }) => (
        <Box component="li" key={_id} sx={{ py: 1.25, '& + &': { borderTop: HAIRLINE } }}>
          <Written text={reason} lines={3} />
          <Note>
            <bdi>{reporterName(name, t)}</bdi> ·{' '}
            <span style={{ display: 'inline-block' }}>
              {formatStamp(new Date(createdAt), format)}
            </span>
          </Note>
          {evidence && (
            <Box sx={{ mt: 1, pl: 1.5, borderLeft: 3, borderColor: 'divider' }}>
              <Note>{t('admin.reports.evidence')}</Note>
              <Written text={evidence} lines={3} />
            </Box>
          )}
        </Box>
      ))}
    </Box>
  );
}

/** The latest stay on show while the rest load. */
function AllReports({ reported }: { reported: Case }): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = useReports(reported._id);
  return (
    <>
      <ReportList reports={data?.items ?? reported.reports} />
      {error && <RetryNotice text={t('admin.reports.failed')} onRetry={retry} />}
      {data && <ShowMore name={reported._id} list={data} />}
    </>
  );
}

/** What people have said about one thing. */
export function CaseReports({ reported }: { reported: Case }): ReactNode {
  const { t } = useLanguage();
  const [all, setAll] = useState(false);
  const { reports, reportCount: count } = reported;
  if (reports.length === 0) return null;

  return (
    <Box
      {...focusFallback}
      tabIndex={-1}
      sx={{
        px: { xs: 1.5, sm: 2 },
        pt: 1.5,
        pb: 0.5,
        borderRadius: RADIUS.control,
        outline: 'none',
        bgcolor: 'background.default',
      }}
    >
      <Typography variant="subtitle2" component="h3">
        {t('admin.reports.count', { count })}
      </Typography>
      {all ? <AllReports reported={reported} /> : <ReportList reports={reports} />}
      {!all && count > reports.length && (
        <Button size="small" onClick={() => setAll(true)} sx={{ ml: -1, px: 1 }}>
          {t('admin.reports.showAll', { count })}
        </Button>
      )}
    </Box>
  );
}
