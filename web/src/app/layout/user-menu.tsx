import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import { lazy, useState, type ReactNode } from 'react';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';
import type { Viewer } from './viewer';

const UserMenuList = lazy(async () => ({
  default: (await import('./user-menu-list')).UserMenuList,
}));

interface UserMenuProps {
  viewer: Viewer;
  onSignOut: () => void;
}

export function UserMenu({ viewer, onSignOut }: UserMenuProps): ReactNode {
  const { t } = useLanguage();
  // Undefined until it is first opened, which is when its code loads.
  const [anchor, setAnchor] = useState<HTMLElement | null>();
  return (
    <>
      <Tooltip title={viewer.displayName} describeChild>
        <IconButton
          aria-label={t('layout.userMenu')}
          aria-haspopup="menu"
          aria-expanded={Boolean(anchor)}
          onClick={(event) => setAnchor(event.currentTarget)}
          sx={{ p: 0.5 }}
        >
          <PersonAvatar name={viewer.displayName} photo={viewer.photoURL} size={36} />
        </IconButton>
      </Tooltip>
      {anchor !== undefined && (
        <LazyPart onFailure={() => setAnchor(undefined)}>
          <UserMenuList anchor={anchor} onClose={() => setAnchor(null)} onSignOut={onSignOut} />
        </LazyPart>
      )}
    </>
  );
}
