import Box from '@mui/material/Box';
import Drawer from '@mui/material/Drawer';
import IconButton from '@mui/material/IconButton';
import { X } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { LanguageSwitch } from '@/features/language/language-switch';
import { useLanguage } from '@/locales/use-language';
import { HEADER_HEIGHT } from '@/theme/tokens';
import { Logo } from './logo';
import { ThemeToggle } from './theme-toggle';

interface Props {
  open: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function DrawerPanel({ open, onClose, children }: Props): ReactNode {
  const { t } = useLanguage();

  function closeOnChoice({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('a, button')) onClose();
  }

  return (
    <Drawer
      anchor="right"
      open={open}
      onClose={onClose}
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
          mb: 1,
          pl: 1,
        }}
      >
        <Logo />
        <Box sx={{ ml: 'auto' }}>
          <ThemeToggle />
        </Box>
        <IconButton aria-label={t('layout.closeMenu')}>
          <X size={22} />
        </IconButton>
      </Box>
      {children}
      <Box sx={{ pt: 2, px: 1.75 }}>
        <LanguageSwitch />
      </Box>
    </Drawer>
  );
}
