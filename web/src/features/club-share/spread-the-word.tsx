import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { useLanguage } from '@/locales/use-language';
import { Note, Section } from '@/ui/section';
import { MovingMessage } from './moving-message';
import { PrintablePoster } from './printable-poster';

export function SpreadTheWord({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  return (
    <Section title={t('clubShare.title')}>
      <Note>{t('clubShare.text')}</Note>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '100%', sm: 'auto minmax(0, 1fr)' },
          gap: 3,
          mt: 0.5,
        }}
      >
        <PrintablePoster club={club} />
        <MovingMessage club={club} />
      </Box>
    </Section>
  );
}
