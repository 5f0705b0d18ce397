import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, HEADER_HEIGHT } from '@/theme/tokens';
import { Page } from '@/ui/page';
import { HeaderBar } from './header-bar';
import type { Destination } from './links';
import { Logo } from './logo';
import { MenuDrawer } from './menu-drawer';
import { NavList } from './nav-list';
import { SkipLink, skipTarget } from './skip-link';
import { ThemeToggle } from './theme-toggle';
import type { Viewer } from './viewer';
import { ViewerSummary } from './viewer-summary';

const SIDEBAR_WIDTH = '256px';

const Sidebar = styled('aside')(({ theme }) => ({
  position: 'fixed',
  inset: `${HEADER_HEIGHT} auto 0 0`,
  display: 'none',
  flexDirection: 'column',
  width: SIDEBAR_WIDTH,
  padding: '24px 16px 16px',
  overflowY: 'auto',
  borderRight: HAIRLINE,
  [theme.breakpoints.up('lg')]: { display: 'flex' },
}));

interface DashboardLayoutProps {
  viewer: Viewer;
  /** What its links are called together. */
  navigation: string;
  links: readonly Destination[];
  onSignOut: () => void;
  headerActions?: ReactNode;
  children: ReactNode;
}

export function DashboardLayout(props: DashboardLayoutProps): ReactNode {
  const { t } = useLanguage();
  const { viewer, navigation, links, onSignOut, headerActions, children } = props;
  const menu = (
    <>
      <NavList label={navigation} links={links}>
        <Button onClick={() => onSignOut()}>
          <LogOut size={20} />
          {t('layout.signOut')}
        </Button>
      </NavList>
      <Box sx={{ mt: 'auto', pt: 3 }}>
        <ViewerSummary viewer={viewer} />
      </Box>
    </>
  );
  return (
    <>
      <SkipLink />
      <HeaderBar sx={{ px: { xs: 2, sm: 3 } }}>
        <Logo />
        <Box sx={{ flex: 1 }} />
        {headerActions}
        <ThemeToggle />
        <MenuDrawer>{menu}</MenuDrawer>
      </HeaderBar>
      <Sidebar>{menu}</Sidebar>
      <Box component="main" {...skipTarget} sx={{ pt: HEADER_HEIGHT, pl: { lg: SIDEBAR_WIDTH } }}>
        <Page>{children}</Page>
      </Box>
    </>
  );
}
