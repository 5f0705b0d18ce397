import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, HUES, tint } from '@/theme/tokens';
import { Note } from '@/ui/section';
import { visuallyHidden } from '@/ui/visually-hidden';
import type { Month } from './api/get-months';

export const MEASURES = ['groups', 'bookings', 'attended'] as const;

const COLOURS = { groups: HUES.info, bookings: HUES.pending, attended: HUES.good };

const TALLEST_PX = 88;

const Bars = styled('ol')(({ theme }) => ({
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(0, 1fr)',
  alignItems: 'end',
  height: TALLEST_PX + 44,
  margin: '8px 0 0',
  padding: 0,
  listStyle: 'none',
  color: theme.vars.palette.text.secondary,
  fontSize: '0.6875rem',
  lineHeight: '20px',
  whiteSpace: 'nowrap',
  li: { position: 'relative' },
  'li > div': { display: 'flex', flexDirection: 'column', alignItems: 'center' },
  'li:last-of-type': { color: theme.vars.palette.text.primary, fontWeight: 700 },
}));

const Bar = styled('span')({
  width: '72%',
  borderRadius: '4px 4px 0 0',
  forcedColorAdjust: 'none',
});

interface Props {
  months: Month[];
  measure: (typeof MEASURES)[number];
}

/** One measure as a bar a month. A screen reader gets a list of the figures. */
export function MonthChart({ months, measure }: Props): ReactNode {
  const { t, locale } = useLanguage();
  const id = useId();
  const total = months.reduce((sum, month) => sum + month[measure], 0);
  // Attendance is drawn to the scale of the bookings that it is a part of.
  const scale = measure === 'attended' ? 'bookings' : measure;
  const most = Math.max(1, ...months.flatMap((month) => [month[scale], month[measure]]));
  // Longer figures would run into each other, so then only every other month has its own.
  const crowded = months.some((month) => month[measure] >= 100);
  const short = new Intl.NumberFormat(locale, { notation: 'compact' });
  const name = ({ month }: Month, options: Intl.DateTimeFormatOptions) =>
    new Date(`${month}-01`).toLocaleDateString(locale, { ...options, timeZone: 'UTC' });

  return (
    <Paper sx={{ p: 2 }}>
      <Typography id={id} variant="subtitle1" component="h3">
        {t(`admin.months.${measure}`)}
      </Typography>
      <Note>
        {total > 0
          ? t('admin.months.total', { count: total, months: months.length })
          : t('admin.months.none')}
      </Note>
      <Bars aria-labelledby={id}>
        {months.map((month, index) => {
          const count = month[measure];
          const height = Math.ceil((count / most) * TALLEST_PX);
          const labelled = count > 0 && (!crowded || (months.length - index) % 2 === 1);
          const figure = t('admin.months.figure', {
            month: name(month, { month: 'long', year: 'numeric' }),
            count,
          });
          return (
            <li key={month.month}>
              <Box component="span" sx={visuallyHidden}>
                {figure}
              </Box>
              <div aria-hidden title={figure}>
                {labelled && short.format(count)}
                <Bar style={{ height, background: tint(COLOURS[measure], 'ground') }} />
                <Box sx={{ width: '100%', borderTop: HAIRLINE, textAlign: 'center' }}>
                  {name(month, { month: 'narrow' })}
                </Box>
              </div>
            </li>
          );
        })}
      </Bars>
    </Paper>
  );
}
