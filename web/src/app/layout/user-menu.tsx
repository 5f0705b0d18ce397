import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Tooltip from '@mui/material/Tooltip';
import { CalendarCheck, LogOut, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import type { Viewer } from './viewer';

interface UserMenuProps {
  viewer: Viewer;
  onSignOut: () => void;
}

export function UserMenu({ viewer, onSignOut }: UserMenuProps): ReactNode {
  const { t } = useLanguage();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);
  return (
    <>
      <Tooltip title={viewer.displayName} describeChild>
        <IconButton
          aria-label={t('layout.userMenu')}
          aria-haspopup="menu"
          aria-expanded={anchor !== null}
          onClick={(event) => setAnchor(event.currentTarget)}
          sx={{ p: 0.5 }}
        >
          <PersonAvatar name={viewer.displayName} photo={viewer.photoURL} size={36} />
        </IconButton>
      </Tooltip>
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        onClose={close}
        onClick={close}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        slotProps={{ list: { 'aria-label': t('layout.userMenu'), sx: { minWidth: 200 } } }}
      >
        <MenuItem component={Link} to={paths.myBookings}>
          <CalendarCheck size={18} />
          {t('layout.links.myBookings')}
        </MenuItem>
        <MenuItem component={Link} to={paths.profile}>
          <UserRound size={18} />
          {t('layout.links.profile')}
        </MenuItem>
        <MenuItem onClick={onSignOut}>
          <LogOut size={18} />
          {t('layout.signOut')}
        </MenuItem>
      </Menu>
    </>
  );
}
