import Box from '@mui/material/Box';
import CircularProgress from '@mui/material/CircularProgress';
import type { ReactNode } from 'react';
import { layoutWording } from '@/wording/layout';

export function Spinner(): ReactNode {
  return (
    <Box sx={{ display: 'grid', placeItems: 'center', minHeight: '40vh' }}>
      <CircularProgress aria-label={layoutWording.loading} sx={{ strokeLinecap: 'round' }} />
    </Box>
  );
}
