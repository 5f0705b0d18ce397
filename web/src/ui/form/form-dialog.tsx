import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogContentText from '@mui/material/DialogContentText';
import DialogTitle from '@mui/material/DialogTitle';
import type { ReactNode } from 'react';
import { useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { useLanguage } from '@/locales/use-language';
import { Form } from './form';
import { SubmitButton } from './submit-button';

interface Props<Typed extends FieldValues, Parsed> {
  title: string;
  text?: string;
  submitLabel: string;
  destructive?: boolean;
  /** While what it would do cannot be shown yet. */
  disabled?: boolean;
  form: UseFormReturn<Typed, unknown, Parsed>;
  /** The dialog closes once this has succeeded. */
  onSubmit: (values: Parsed) => Promise<void>;
  onFailure?: (error: unknown) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A short form in a dialog. Mount it to open it, so that each opening starts afresh. */
export function FormDialog<Typed extends FieldValues, Parsed>(
  props: Props<Typed, Parsed>,
): ReactNode {
  const { t } = useLanguage();
  const { title, text, submitLabel, destructive, disabled, form, children } = props;
  const { onSubmit, onFailure, onClose } = props;
  const { isSubmitting, isDirty } = useFormState({ control: form.control });

  function dismiss(_: unknown, reason: string): void {
    // A tap outside is often only meant to put a phone's keyboard away.
    const stray = isDirty && reason === 'backdropClick';
    if (!isSubmitting && !stray) onClose();
  }

  const actions = (
    <DialogActions sx={{ p: 0 }}>
      <Button variant="outlined" disabled={isSubmitting} onClick={onClose}>
        {t('layout.cancel')}
      </Button>
      <SubmitButton size="medium" color={destructive ? 'error' : 'primary'} disabled={disabled}>
        {submitLabel}
      </SubmitButton>
    </DialogActions>
  );

  return (
    <Dialog open onClose={dismiss} maxWidth="xs" fullWidth>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        <Form
          form={form}
          actions={actions}
          onSubmit={(values) => onSubmit(values).then(onClose)}
          onFailure={onFailure}
        >
          {text && <DialogContentText>{text}</DialogContentText>}
          {children}
        </Form>
      </DialogContent>
    </Dialog>
  );
}
