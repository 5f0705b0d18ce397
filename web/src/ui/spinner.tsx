import Box from '@mui/material/Box';
import CircularProgress from '@mui/material/CircularProgress';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';

export function Spinner(): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ display: 'grid', placeItems: 'center', minHeight: '40vh' }}>
      <CircularProgress aria-label={t('layout.loading')} sx={{ strokeLinecap: 'round' }} />
    </Box>
  );
}
