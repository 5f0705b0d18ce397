import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Tooltip from '@mui/material/Tooltip';
import { CalendarCheck, LogOut, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { paths } from '@/lib/paths';
import { layoutWording } from '@/wording/layout';
import type { Viewer } from './viewer';

interface UserMenuProps {
  viewer: Viewer;
  onSignOut: () => void;
}

export function UserMenu({ viewer, onSignOut }: UserMenuProps): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);
  return (
    <>
      <Tooltip title={viewer.displayName} describeChild>
        <IconButton
          aria-label={layoutWording.userMenu}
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
        slotProps={{ list: { 'aria-label': layoutWording.userMenu, sx: { minWidth: 200 } } }}
      >
        <MenuItem component={Link} to={paths.myBookings}>
          <CalendarCheck size={18} />
          {layoutWording.links.myBookings}
        </MenuItem>
        <MenuItem component={Link} to={paths.profile}>
          <UserRound size={18} />
          {layoutWording.links.profile}
        </MenuItem>
        <MenuItem onClick={onSignOut}>
          <LogOut size={18} />
          {layoutWording.signOut}
        </MenuItem>
      </Menu>
    </>
  );
}
