import Box from '@mui/material/Box';
import Drawer from '@mui/material/Drawer';
import IconButton from '@mui/material/IconButton';
import { Menu, X } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HEADER_HEIGHT } from '@/theme/tokens';
import { Logo } from './logo';

/** The menu button of small screens, and the drawer that it opens. */
export function MenuDrawer({ children }: { children: ReactNode }): ReactNode {
  const { t } = useLanguage();
  const [open, setOpen] = useState(false);

  function closeOnChoice({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('a, button')) setOpen(false);
  }

  return (
    <>
      <IconButton
        aria-label={t('layout.openMenu')}
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => setOpen(true)}
        sx={{ display: { lg: 'none' }, mr: -1 }}
      >
        <Menu size={22} />
      </IconButton>
      <Drawer
        anchor="right"
        open={open}
        onClose={() => setOpen(false)}
        slotProps={{
          paper: {
            'aria-label': t('layout.menu'),
            onClick: closeOnChoice,
            sx: { width: 'min(20rem, 86vw)', px: 1.5, pb: 2 },
          },
        }}
      >
        <Box
          sx={{
            display: 'flex',
            flex: `0 0 ${HEADER_HEIGHT}`,
            alignItems: 'center',
            justifyContent: 'space-between',
            mb: 1,
            pl: 1,
          }}
        >
          <Logo />
          <IconButton aria-label={t('layout.closeMenu')}>
            <X size={22} />
          </IconButton>
        </Box>
        {children}
      </Drawer>
    </>
  );
}
