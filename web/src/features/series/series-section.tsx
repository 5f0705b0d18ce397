import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import { CalendarPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { furtherDates } from '@domain/series/series-dates';
import { useSeries } from '@/entities/series/api/watch-series';
import { describeSeries } from '@/entities/series/describe-rhythm';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { LoadFailure } from '@/ui/load-failure';
import { Note, Section } from '@/ui/section';
import { AddDatesDialog } from './add-dates-dialog';
import { DateLinks } from './date-links';
import { KeepAheadButtons } from './keep-ahead-buttons';
import { LastingAddress } from './lasting-address';

export function SeriesSection({ group, seriesId }: { group: Group; seriesId: string }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { data: series, error, retry } = useSeries(seriesId);
  const now = useNow();
  const [adding, setAdding] = useState(false);

  if (error) return <LoadFailure title={t('manage.series.failed')} error={error} onRetry={retry} />;
  if (!series) return <Skeleton variant="rounded" height={280} />;
  const [nextDate = series.anchor.startDate] = furtherDates(series, 1, group.timeZone, now);
  const rhythm = describeSeries(series, nextDate, language);
  return (
    <Section title={t('manage.series.title')} badge={<Badge hue={ACCENT_HUE}>{rhythm}</Badge>}>
      <DateLinks
        meetings={series.meetings}
        timeZone={group.timeZone}
        now={now}
        pathOf={paths.manageGroup}
      />
      {series.keepAhead > 0 && (
        <Note>{t('manage.series.keepAhead.on', { count: series.keepAhead })}</Note>
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 1 }}>
        <Button
          variant="outlined"
          size="small"
          startIcon={<CalendarPlus size={18} />}
          onClick={() => setAdding(true)}
        >
          {t('manage.series.add')}
        </Button>
        <KeepAheadButtons series={series} />
      </Box>
      <LastingAddress seriesId={seriesId} />
      {adding && (
        <AddDatesDialog
          series={series}
          timeZone={group.timeZone}
          nextDate={nextDate}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}
