import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { Fold } from '@/ui/fold';

const SOURCES = ['meetup', 'luma', 'google', 'outlook', 'apple'] as const;

export function WhereFrom(): ReactNode {
  const { t } = useLanguage();
  return (
    <Fold title={t('calendarImport.whereFrom')}>
      <Box
        component="dl"
        sx={{
          m: 0,
          typography: 'body2',
          dt: { fontWeight: 600 },
          dd: { m: 0, mb: 1.5, color: 'text.secondary' },
        }}
      >
        {SOURCES.map((source) => (
          <div key={source}>
            <dt>{t(`calendarImport.sources.${source}.name`)}</dt>
            <dd>{t(`calendarImport.sources.${source}.how`)}</dd>
          </div>
        ))}
      </Box>
    </Fold>
  );
}
