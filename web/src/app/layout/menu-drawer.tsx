import IconButton from '@mui/material/IconButton';
import { Menu } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';

const DrawerPanel = lazy(async () => ({ default: (await import('./drawer-panel')).DrawerPanel }));

/** The menu button of small screens, and the drawer that it opens. */
export function MenuDrawer({ children }: { children: ReactNode }): ReactNode {
  const { t } = useLanguage();
  // Undefined until it is first opened, which is when its code loads.
  const [open, setOpen] = useState<boolean>();
  return (
    <>
      <IconButton
        aria-label={t('layout.openMenu')}
        aria-haspopup="dialog"
        aria-expanded={open === true}
        onClick={() => setOpen(true)}
        sx={{ display: { lg: 'none' }, mr: -1 }}
      >
        <Menu size={22} />
      </IconButton>
      {open !== undefined && (
        <LazyPart onFailure={() => setOpen(undefined)}>
          <DrawerPanel open={open} onClose={() => setOpen(false)}>
            {children}
          </DrawerPanel>
        </LazyPart>
      )}
    </>
  );
}
