import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import { CalendarCheck, CalendarClock, CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { LinkButton } from '@/ui/link-button';
import type { Progress } from './api/get-progress';

const FAILURES_SHOWN = 20;

/** How far an import has got, or what came of it. */
export function ImportProgress(props: { clubId: string; progress: Progress }): ReactNode {
  const { t, format } = useLanguage();
  const { running, total, added, existing, failed } = props.progress;

  if (running) {
    const done = added + existing + failed.length;
    const title = t('calendarImport.progress.running', { done, total });
    const bar = (
      <LinearProgress
        variant="determinate"
        value={(100 * done) / total}
        aria-label={title}
        sx={{ flex: 1 }}
      />
    );
    return (
      <Callout icon={CalendarClock} title={title} footer={bar}>
        {t('calendarImport.progress.goesOn')}
      </Callout>
    );
  }

  const view = (
    <LinkButton to={paths.club(props.clubId)} variant="outlined" size="small">
      {t('calendarImport.progress.view')}
    </LinkButton>
  );
  const more = failed.length - FAILURES_SHOWN;
  return (
    <Callout
      icon={failed.length > 0 ? CalendarX : CalendarCheck}
      tone={failed.length > 0 ? 'pending' : 'good'}
      title={t('calendarImport.progress.done', { added })}
      footer={added > 0 && view}
    >
      {existing > 0 && t('calendarImport.progress.existing', { existing })}{' '}
      {failed.length > 0 && t('calendarImport.progress.failed', { count: failed.length })}
      {failed.length > 0 && (
        <Box component="ul" sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere' }}>
          {failed.slice(0, FAILURES_SHOWN).map(({ groupName, startDate, problem }, at) => (
            <li key={at}>
              {t('calendarImport.progress.failure', {
                groupName,
                date: format.date(new Date(startDate), 'UTC'),
                problem,
              })}
            </li>
          ))}
          {more > 0 && <li>{t('calendarImport.progress.more', { more })}</li>}
        </Box>
      )}
    </Callout>
  );
}
