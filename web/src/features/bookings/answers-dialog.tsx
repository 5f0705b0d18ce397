import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import type { ReactNode, SubmitEvent } from 'react';
import type { Answer, GivenAnswers } from '@domain/bookings/answers';
import type { Group } from '@domain/groups/group';
import { QuestionFields } from '@/entities/booking/question-fields';
import { useAnswerForm } from '@/entities/booking/use-answer-form';
import { useLanguage } from '@/locales/use-language';

export interface AnswersDialogProps {
  group: Group;
  /** The answers that are stored. */
  before: readonly Answer[];
  open: boolean;
  title: string;
  submitLabel: string;
  busy: boolean;
  onSubmit: (answers: GivenAnswers) => void;
  onClose: () => void;
}

/** A group's questions, to answer for a booking or to answer anew. */
export function AnswersDialog(props: AnswersDialogProps): ReactNode {
  const { group, before, open, title, submitLabel, busy, onSubmit, onClose } = props;
  const { t } = useLanguage();
  const { fields, check } = useAnswerForm(group.questions, before);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const answers = check();
    if (answers) onSubmit(answers);
  }

  function dismiss(_: unknown, reason: string): void {
    // A tap outside is often only meant to put a phone's keyboard away.
    if (!busy && reason !== 'backdropClick') onClose();
  }

  return (
    <Dialog open={open} onClose={dismiss} maxWidth="xs" fullWidth>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        <form noValidate onSubmit={submit}>
          <QuestionFields {...fields} />
          <DialogActions sx={{ p: 0, pt: 2.5, button: { flexGrow: { xs: 1, sm: 0 } } }}>
            <Button variant="outlined" disabled={busy} onClick={onClose}>
              {t('layout.cancel')}
            </Button>
            <Button type="submit" variant="contained" loading={busy}>
              {submitLabel}
            </Button>
          </DialogActions>
        </form>
      </DialogContent>
    </Dialog>
  );
}
