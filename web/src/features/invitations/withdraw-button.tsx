import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { LIMITS } from '@domain/limits';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { withdrawInvitations } from './api/withdraw-invitations';

interface Props {
  clubId: string;
  onDone: () => void;
}

/** Shown whether or not any are open, since that would tell who has answered. */
export function WithdrawButton({ clubId, onDone }: Props): ReactNode {
  const { t } = useLanguage();
  const [asking, setAsking] = useState(false);
  const withdraw = useAction(async () => {
    await withdrawInvitations(clubId);
    setAsking(false);
    toast.success(t('invitations.withdraw.done'));
    onDone();
  }, t('invitations.withdraw.failed'));

  return (
    <>
      <Button color="error" size="small" onClick={() => setAsking(true)} sx={{ mt: 1.5 }}>
        {t('invitations.withdraw.action')}
      </Button>
      <ConfirmDialog
        open={asking}
        title={t('invitations.withdraw.title')}
        text={t('invitations.withdraw.text', { days: LIMITS.invitationDays })}
        confirmLabel={t('invitations.withdraw.confirm')}
        busy={withdraw.busy}
        onConfirm={withdraw.run}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
