import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { Download, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { googleCalendarUrl } from '@domain/groups/calendar-entry';
import type { Group } from '@domain/groups/group';
import { calendarWording as wording } from '@/wording/calendar';

interface Props {
  group: Group;
  anchor: HTMLElement;
  onClose: () => void;
}

export function CalendarMenu({ group, anchor, onClose }: Props): ReactNode {
  return (
    <Menu
      open
      anchorEl={anchor}
      onClose={onClose}
      onClick={onClose}
      slotProps={{ list: { 'aria-label': wording.add } }}
    >
      <MenuItem
        component="a"
        href={googleCalendarUrl(group, location.origin)}
        target="_blank"
        rel="noreferrer"
      >
        <ExternalLink size={18} />
        {wording.google}
      </MenuItem>
      <MenuItem component="a" href={`/api/groups/${group.id}/calendar.ics`}>
        <Download size={18} />
        {wording.file}
      </MenuItem>
    </Menu>
  );
}
