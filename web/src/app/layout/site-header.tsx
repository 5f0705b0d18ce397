import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { LogIn, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { useWayBack } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { TARGET } from '@/theme/tokens';
import { LazyPart, lazySection } from '@/ui/lazy-part';
import { pageColumn } from '@/ui/page';
import { HeaderBar } from './header-bar';
import { siteLinksFor } from './links';
import { Logo } from './logo';
import { MenuDrawer } from './menu-drawer';
import { NavList } from './nav-list';
import { ThemeToggle } from './theme-toggle';
import { TopLinks } from './top-links';
import type { Viewer } from './viewer';

// Its tooltip is heavy, and a visitor who follows a shared link has no need of it.
const UserMenu = lazySection(async () => (await import('./user-menu')).UserMenu);

/** As wide before the viewer is known as after, so that nothing beside it moves. */
const VIEWER_SLOT = {
  display: 'flex',
  flex: { xs: '1 0 auto', lg: '0 0 6.5rem' },
  alignItems: 'center',
  justifyContent: 'flex-end',
  gap: { sm: 0.5 },
  whiteSpace: 'nowrap',
};

interface SiteHeaderProps {
  /** Undefined until it is known whether anyone is signed in. */
  viewer: Viewer | null | undefined;
  onSignOut: (from: 'menu' | 'drawer') => void;
  headerActions?: ReactNode;
}

export function SiteHeader({ viewer, onSignOut, headerActions }: SiteHeaderProps): ReactNode {
  const { t } = useLanguage();
  const links = siteLinksFor(viewer);
  const wayBack = useWayBack();
  return (
    <HeaderBar>
      <Box sx={{ ...pageColumn, display: 'flex', alignItems: 'center', gap: { sm: 0.5 } }}>
        <Logo />
        <TopLinks links={links} />
        <Box sx={VIEWER_SLOT}>
          {headerActions}
          {viewer && (
            <LazyPart fallback={<Box sx={{ width: TARGET }} />}>
              <UserMenu viewer={viewer} onSignOut={() => onSignOut('menu')} />
            </LazyPart>
          )}
          {viewer === null && (
            <Button
              component={Link}
              to={paths.signIn}
              state={wayBack}
              variant="contained"
              color="secondary"
              sx={{ display: { xs: 'none', lg: 'inline-flex' }, mr: 0.5 }}
            >
              {t('layout.signIn')}
            </Button>
          )}
        </Box>
        {/* A phone has room for three controls, so a member finds this one in the drawer. */}
        <Box sx={{ display: { xs: viewer ? 'none' : 'flex', sm: 'flex' } }}>
          <ThemeToggle />
        </Box>
        <MenuDrawer>
          <NavList label={t('layout.mainNavigation')} links={links}>
            {viewer && (
              <Button onClick={() => onSignOut('drawer')}>
                <LogOut size={20} />
                {t('layout.signOut')}
              </Button>
            )}
            {viewer === null && (
              <Button component={NavLink} to={paths.signIn} state={wayBack}>
                <LogIn size={20} />
                {t('layout.signIn')}
              </Button>
            )}
          </NavList>
        </MenuDrawer>
      </Box>
    </HeaderBar>
  );
}
