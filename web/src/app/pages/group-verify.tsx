import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogContentText from '@mui/material/DialogContentText';
import DialogTitle from '@mui/material/DialogTitle';
import { useState, type ReactNode } from 'react';
import { PanelButtons, PanelRow } from '@/entities/group/panel-parts';
import { VerificationNotice } from '@/entities/person/verification-notice';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';

interface Props {
  open: boolean;
  /** What to do afterwards. */
  text: string;
  onClose: () => void;
}

function VerifyDialog({ open, text, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const email = useMember()?.email;
  return (
    <Dialog open={open} onClose={onClose} maxWidth="xs" fullWidth keepMounted>
      <DialogTitle>{t('bookings.unverified.verify')}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 2 }}>
        <DialogContentText>{text}</DialogContentText>
        {email && <VerificationNotice email={email} />}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {t('bookings.verifiedOnly.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** In the booking panel of a group for verified members, until the viewer is one. */
export function VerifyToBook(): ReactNode {
  const { t } = useLanguage();
  const [open, setOpen] = useState(false);
  return (
    <>
      <PanelRow role="status">{t('bookings.verifiedOnly.rule')}</PanelRow>
      <PanelButtons>
        <Button size="large" variant="contained" onClick={() => setOpen(true)}>
          {t('bookings.verifiedOnly.action')}
        </Button>
      </PanelButtons>
      {/* Mounted while closed, because the notice is what sees that the address has been verified. */}
      <VerifyDialog
        open={open}
        text={t('bookings.verifiedOnly.text')}
        onClose={() => setOpen(false)}
      />
    </>
  );
}

/** In the conversation, in place of the box. */
export function VerifyToWrite(): ReactNode {
  const { t } = useLanguage();
  const [dialog, setDialog] = useState<'open' | 'closed'>();
  return (
    <>
      <Button size="small" variant="outlined" onClick={() => setDialog('open')}>
        {t('bookings.verifiedOnly.toWrite')}
      </Button>
      {dialog && (
        <VerifyDialog
          open={dialog === 'open'}
          text={t('bookings.verifiedOnly.toWriteText')}
          onClose={() => setDialog('closed')}
        />
      )}
    </>
  );
}
