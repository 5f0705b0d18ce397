import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnectionLost } from '@/lib/connection';
import { failureWording } from '@/wording/failure';

const UNDER_THE_HEADER = {
  position: 'fixed',
  top: { xs: 72, lg: 84 },
  insetInline: 16,
  zIndex: 'snackbar',
  display: 'flex',
  justifyContent: 'center',
  pointerEvents: 'none',
} as const;

export function ConnectionNotice(): ReactNode {
  if (!useConnectionLost()) return null;
  return (
    <Box sx={UNDER_THE_HEADER}>
      <Alert severity="warning" icon={<WifiOff size={20} />} elevation={3}>
        {failureWording.connectionLost}
      </Alert>
    </Box>
  );
}
