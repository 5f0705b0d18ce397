import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';

export function UploadProgress({ fraction }: { fraction: number }): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ display: 'grid', gap: 0.75, width: '100%' }}>
      <Typography variant="body2" color="textSecondary">
        {fraction < 1 ? t('picture.percent', { fraction }) : t('picture.finishing')}
      </Typography>
      <LinearProgress
        aria-label={t('picture.uploading')}
        variant="determinate"
        value={fraction * 100}
        sx={{ height: 6, borderRadius: RADIUS.pill }}
      />
    </Box>
  );
}
