import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogContentText from '@mui/material/DialogContentText';
import DialogTitle from '@mui/material/DialogTitle';
import { useId, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';

interface ConfirmDialogProps {
  open: boolean;
  title: string;
  text: ReactNode;
  confirmLabel: string;
  /** While the confirmed action runs, it can be neither repeated nor walked away from. */
  busy?: boolean;
  /** While what it would do cannot be shown yet. */
  disabled?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  /** A choice that goes with the question. */
  children?: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { t } = useLanguage();
  const { open, title, text, confirmLabel, busy = false, disabled, children } = props;
  const { onConfirm, onClose } = props;
  const textId = useId();
  return (
    <Dialog
      open={open}
      onClose={busy ? undefined : onClose}
      aria-describedby={textId}
      maxWidth="xs"
      fullWidth
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
        <DialogContentText id={textId}>{text}</DialogContentText>
        {children}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" disabled={busy} onClick={onClose}>
          {t('layout.cancel')}
        </Button>
        <Button
          variant="contained"
          color="error"
          loading={busy}
          disabled={disabled}
          onClick={onConfirm}
        >
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
