import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { EllipsisVertical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Actor } from '@domain/permissions';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useMemberChange } from './api/change-member';
import { AttendanceDialog } from './attendance-dialog';
import { menuChanges, type MenuChange, type Person } from './member-changes';

/** These are hard to take back, so they are asked about first. */
const GRAVE = ['stepDown', 'handOver', 'remove', 'ban'] as const;

interface Props {
  clubId: string;
  actor: Actor;
  person: Person;
}

export function MemberMenu({ clubId, actor, person }: Props): ReactNode {
  const { t } = useLanguage();
  const name = person.userName;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [dialog, setDialog] = useState<(typeof GRAVE)[number] | 'attendance' | null>(null);
  const closeMenu = () => setAnchor(null);
  const closeDialog = () => setDialog(null);
  const change = useMemberChange(clubId, person, closeDialog);
  const label = t('clubManage.roster.options', { name });

  function choose(chosen: MenuChange): void {
    const grave = GRAVE.find((each) => each === chosen);
    if (grave) setDialog(grave);
    else change.run(chosen);
  }

  return (
    <>
      <IconButton
        edge="end"
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <EllipsisVertical size={20} />
      </IconButton>
      <Menu
        open={anchor !== null}
        anchorEl={anchor}
        onClose={closeMenu}
        onClick={closeMenu}
        slotProps={{ list: { 'aria-label': label } }}
      >
        <MenuItem onClick={() => setDialog('attendance')}>
          {t('clubManage.attendance.open')}
        </MenuItem>
        {menuChanges(actor, clubId, person).map((offer) => (
          <MenuItem
            key={offer}
            disabled={change.busy}
            onClick={() => choose(offer)}
            sx={offer === 'remove' || offer === 'ban' ? { color: 'error.main' } : undefined}
          >
            {t(`clubManage.offer.${offer}`)}
          </MenuItem>
        ))}
      </Menu>
      {dialog === 'attendance' && (
        <AttendanceDialog clubId={clubId} person={person} onClose={closeDialog} />
      )}
      {dialog && dialog !== 'attendance' && (
        <ConfirmDialog
          open
          title={t(`clubManage.ask.${dialog}.title`, { name })}
          text={t(`clubManage.ask.${dialog}.text`)}
          confirmLabel={t(`clubManage.ask.${dialog}.confirm`)}
          busy={change.busy}
          onConfirm={() => change.run(dialog)}
          onClose={closeDialog}
        />
      )}
    </>
  );
}
