import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { HEADER_HEIGHT } from '@/theme/tokens';
import { SiteFooter } from './site-footer';
import { SiteHeader, type SiteHeaderProps } from './site-header';
import { SkipLink, skipTarget } from './skip-link';

interface SiteLayoutProps extends SiteHeaderProps {
  children: ReactNode;
}

export function SiteLayout({ children, ...header }: SiteLayoutProps): ReactNode {
  return (
    <>
      <SkipLink />
      <SiteHeader {...header} />
      {/* A window high at least, so that the footer is not seen to move as a page loads. */}
      <Box component="main" {...skipTarget} sx={{ minHeight: '100svh', pt: HEADER_HEIGHT }}>
        {children}
      </Box>
      <SiteFooter />
    </>
  );
}
