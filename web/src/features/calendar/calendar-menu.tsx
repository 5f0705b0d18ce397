import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { Download, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { googleCalendarUrl } from '@domain/groups/calendar-entry';
import type { Group } from '@domain/groups/group';
import { apiUrl } from '@/lib/api/client';
import { useLanguage } from '@/locales/use-language';

interface Props {
  group: Group;
  anchor: HTMLElement;
  onClose: () => void;
}

export function CalendarMenu({ group, anchor, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <Menu
      open
      anchorEl={anchor}
      onClose={onClose}
      onClick={onClose}
      slotProps={{ list: { 'aria-label': t('calendar.add') } }}
    >
      <MenuItem
        component="a"
        href={googleCalendarUrl(group, location.origin, t)}
        target="_blank"
        rel="noreferrer"
      >
        <ExternalLink size={18} />
        {t('calendar.google')}
      </MenuItem>
      <MenuItem
        component="a"
        href={apiUrl('GET /groups/{id}/calendar.ics', { params: { id: group.id } })}
      >
        <Download size={18} />
        {t('calendar.file')}
      </MenuItem>
    </Menu>
  );
}
