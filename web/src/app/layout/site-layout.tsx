import Box from '@mui/material/Box';
import { Suspense, type ReactNode } from 'react';
import { HEADER_HEIGHT } from '@/theme/tokens';
import { SiteFooter } from './site-footer';
import { SkipLink, skipTarget } from './skip-link';

interface SiteLayoutProps {
  header: ReactNode;
  children: ReactNode;
}

/** The boundaries let React take over a server's page first, and its header and footer after. */
export function SiteLayout({ header, children }: SiteLayoutProps): ReactNode {
  return (
    <>
      <Suspense>
        <SkipLink />
        {header}
      </Suspense>
      {/* A window high at least, so that the footer is not seen to move as a page loads. */}
      <Box component="main" {...skipTarget} sx={{ minHeight: '100svh', pt: HEADER_HEIGHT }}>
        {children}
      </Box>
      <Suspense>
        <SiteFooter />
      </Suspense>
    </>
  );
}
