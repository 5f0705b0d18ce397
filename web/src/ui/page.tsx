import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

const WIDTHS = { narrow: 820, medium: 1120, wide: 1280 };

/** Styles for the centred column that the header, a page and the footer all line up with. */
export const pageColumn = {
  width: '100%',
  maxWidth: WIDTHS.wide,
  mx: 'auto',
  px: { xs: 2, sm: 3, lg: 4 },
};

interface PageProps {
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}

export function Page({ width = 'wide', children }: PageProps): ReactNode {
  return (
    <Box
      sx={{ ...pageColumn, maxWidth: WIDTHS[width], pt: { xs: 3, md: 5 }, pb: { xs: 7, md: 11 } }}
    >
      {children}
    </Box>
  );
}
