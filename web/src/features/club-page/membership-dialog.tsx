import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Club } from '@domain/clubs/club';
import type { Membership } from '@domain/clubs/membership';
import { deleteMembership } from '@/entities/club/api/delete-membership';
import { updateMembership } from '@/entities/club/api/update-membership';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Note } from '@/ui/section';
import { SwitchLabel } from '@/ui/switch-label';

function NewsSwitch({ clubId, userId, news }: Membership): ReactNode {
  const { t } = useLanguage();
  const save = useAction(async (wanted: boolean) => {
    await updateMembership(clubId, userId, { news: wanted });
    toast.success(t(wanted ? 'clubPage.membership.newsOn' : 'clubPage.membership.newsOff'), {
      id: 'club-news',
    });
  }, t('clubPage.membership.notSaved'));

  const label = (
    <SwitchLabel name={t('clubPage.membership.news')} text={t('clubPage.membership.newsHint')} />
  );
  return (
    <FormControlLabel
      label={label}
      labelPlacement="start"
      control={<Switch checked={news} onChange={(_, on) => save.run(on)} />}
      sx={{ justifyContent: 'space-between', gap: 1, ml: 0 }}
    />
  );
}

interface Props {
  club: Club;
  membership: Membership;
  onClose: () => void;
}

/** A member's news switch, and the way out. */
export function MembershipDialog({ club, membership, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const owns = membership.role === 'owner';
  const [asking, setAsking] = useState(false);
  const leaving = useAction(async () => {
    await deleteMembership(club.id, membership.userId);
    toast.success(t('clubPage.leave.done'));
  }, t('clubPage.leave.failed'));

  if (asking) {
    return (
      <ConfirmDialog
        open
        title={t('clubPage.leave.title', { club: club.name })}
        text={t('clubPage.leave.text')}
        confirmLabel={t('clubPage.leave.confirm')}
        busy={leaving.busy}
        onConfirm={leaving.run}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog open onClose={onClose} maxWidth="xs" fullWidth>
      <DialogTitle>{t('clubPage.membership.title')}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
        <NewsSwitch {...membership} />
        {owns && <Note>{t('clubPage.membership.ownerStays')}</Note>}
      </DialogContent>
      <DialogActions>
        {!owns && (
          <Button color="error" onClick={() => setAsking(true)}>
            {t('clubPage.leave.open')}
          </Button>
        )}
        <Button variant="outlined" onClick={onClose}>
          {t('clubPage.membership.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
