import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnectionLost } from '@/lib/connection';
import { useLanguage } from '@/locales/use-language';
import { BOTTOM_BAR_PROPERTY, FLOATING_SHADOW } from '@/theme/tokens';

const ALONG_THE_BOTTOM = {
  position: 'fixed',
  bottom: `calc(var(${BOTTOM_BAR_PROPERTY}, 0px) + 16px)`,
  insetInline: 16,
  zIndex: 'snackbar',
  display: 'flex',
  justifyContent: 'center',
  pointerEvents: 'none',
} as const;

export function ConnectionNotice(): ReactNode {
  const { t } = useLanguage();
  if (!useConnectionLost()) return null;
  return (
    <Box sx={ALONG_THE_BOTTOM}>
      <Alert severity="warning" icon={<WifiOff size={20} />} sx={{ boxShadow: FLOATING_SHADOW }}>
        {t('failure.connectionLost')}
      </Alert>
    </Box>
  );
}
