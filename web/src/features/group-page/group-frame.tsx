import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { LOW_WINDOW_PX, RADIUS } from '@/theme/tokens';
import { Page } from '@/ui/page';

/** The shape of the group page, which its skeleton shares: a cover, and a column beside or below. */
export function GroupFrame({
  cover,
  children,
}: {
  cover: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Page width="medium">
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '100%', md: 'minmax(0, 5fr) minmax(0, 7fr)' },
          alignItems: 'start',
          gap: { xs: 2.5, md: 5, lg: 7 },
        }}
      >
        <Box
          sx={{
            position: { md: 'sticky' },
            top: 116,
            aspectRatio: { xs: '16 / 9', sm: '5 / 2', md: '1' },
            borderRadius: { xs: RADIUS.surface, md: RADIUS.feature },
            [`@media (height < ${LOW_WINDOW_PX}px)`]: {
              position: 'static',
              width: '100%',
              maxHeight: '45svh',
            },
          }}
        >
          {cover}
        </Box>
        <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 3 }}>{children}</Box>
      </Box>
    </Page>
  );
}
