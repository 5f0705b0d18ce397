import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { groupBy } from '@domain/group-by';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import type { Row } from './api/preview-calendar';
import { canImport, isWanted } from './fill-in';
import { PreviewEntry } from './preview-entry';
import { TickLine, type Ticks } from './tick-line';

/** A file's coming dates, with those that belong together under one tick. */
export function PreviewList({ rows, ticks }: { rows: Row[]; ticks: Ticks }): ReactNode {
  const { t } = useLanguage();
  const entries = groupBy(rows, ({ series, groupName }) => series?.key ?? groupName);
  const count = rows.filter((row) => canImport(row) && ticks.isTicked(row)).length;
  return (
    <Box sx={{ border: HAIRLINE, borderRadius: RADIUS.control }}>
      <Box sx={{ px: 2, borderBottom: HAIRLINE }}>
        <TickLine
          // A private entry or a likely twin is only ever ticked on purpose.
          rows={rows.filter((row) => isWanted(row) || ticks.isTicked(row))}
          ticks={ticks}
          label={t('calendarImport.ticked', { count, total: rows.length })}
        />
      </Box>
      <Box
        component="ul"
        aria-label={t('calendarImport.list')}
        tabIndex={0}
        sx={{
          maxHeight: 'max(20rem, 65vh)',
          m: 0,
          px: 2,
          overflowY: 'auto',
          listStyle: 'none',
          '> li': { pb: 1.25 },
          '> li + li': { borderTop: HAIRLINE },
        }}
      >
        {[...entries].map(([name, dates]) => (
          <li key={name}>
            <PreviewEntry rows={dates} ticks={ticks} />
          </li>
        ))}
      </Box>
    </Box>
  );
}
