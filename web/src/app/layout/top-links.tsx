import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import type { Destination } from './links';

/** The row of links in the header of a large screen. */
export function TopLinks({ links }: { links: readonly Destination[] }): ReactNode {
  const { t } = useLanguage();
  return (
    <Box
      component="nav"
      aria-label={t('layout.mainNavigation')}
      sx={{
        display: { xs: 'none', lg: 'flex' },
        // The links keep their room, and the logo gives way.
        flex: '1 0 auto',
        gap: { xl: 0.25 },
        ml: { lg: 1.5, xl: 3 },
      }}
    >
      {links.map(({ to, label }) => (
        <Button
          key={to}
          component={NavLink}
          to={to}
          color="secondary"
          sx={{
            minWidth: 0,
            px: { lg: 0.75, xl: 1.75 },
            fontSize: { lg: '0.875rem', xl: '0.9375rem' },
            flexShrink: 0,
            // Dashboard appears in the gap that this leaves, so no link moves for it.
            ml: to === paths.about ? 'auto' : 0,
            color: 'text.secondary',
            '&[aria-current]': { color: 'text.primary', bgcolor: 'action.selected' },
          }}
        >
          {t(label)}
        </Button>
      ))}
    </Box>
  );
}
