import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { Download, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { googleCalendarUrl } from '@domain/groups/calendar-entry';
import type { Group } from '@domain/groups/group';
import { apiUrl } from '@/lib/api/client';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { getCalendarFile } from './api/get-calendar-file';

interface Props {
  group: Group;
  anchor: HTMLElement;
  onClose: () => void;
}

export function CalendarMenu({ group, anchor, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const download = useAction(async () => {
    saveFile(await getCalendarFile(group.id), `${group.startDate}.ics`);
  }, t('calendar.fileFailed'));
  // A phone opens a plain link in its calendar, so that is used wherever no token is needed.
  const file =
    group.visibility === 'members'
      ? { onClick: () => download.run() }
      : {
          component: 'a',
          href: apiUrl('GET /groups/{id}/calendar.ics', { params: { id: group.id } }),
        };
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
      <MenuItem {...file}>
        <Download size={18} />
        {t('calendar.file')}
      </MenuItem>
    </Menu>
  );
}
