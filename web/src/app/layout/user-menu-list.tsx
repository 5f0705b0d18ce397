import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { CalendarCheck, KeyRound, LogOut, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useIsOperator } from '@/entities/person/api/watch-operator';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';

interface Props {
  /** Null while it is closed. */
  anchor: HTMLElement | null;
  onClose: () => void;
  onSignOut: () => void;
}

export function UserMenuList({ anchor, onClose, onSignOut }: Props): ReactNode {
  const { t } = useLanguage();
  const isOperator = useIsOperator().data;
  return (
    <Menu
      anchorEl={anchor}
      open={anchor !== null}
      onClose={onClose}
      onClick={onClose}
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
      {isOperator && (
        <MenuItem component={Link} to={paths.admin}>
          <KeyRound size={18} />
          {t('layout.links.admin')}
        </MenuItem>
      )}
      <MenuItem onClick={onSignOut}>
        <LogOut size={18} />
        {t('layout.signOut')}
      </MenuItem>
    </Menu>
  );
}
