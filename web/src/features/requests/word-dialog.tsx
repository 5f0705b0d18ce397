import { zodResolver } from '@hookform/resolvers/zod';
import Alert from '@mui/material/Alert';
import { useState, type ReactNode } from 'react';
import { useForm, useFormState } from 'react-hook-form';
import { verdictInput } from '@domain/groups/organiser-input';
import { listOf } from '@/lib/list-of';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import type { Verdict } from './api/answer-requests';
import type { Party } from './verdicts';

interface Props {
  verdict: Verdict;
  parties: Party[];
  /** What to know before confirming; empty for nothing. */
  warning: string;
  onSubmit: (message: string) => Promise<void>;
  onClose: () => void;
}

/** Confirms a verdict, and takes the word that goes with it. */
export function WordDialog({ verdict, parties, warning, onSubmit, onClose }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const form = useForm({
    resolver: zodResolver(verdictInput.unwrap()),
    defaultValues: { message: '' },
  });
  const { isSubmitting } = useFormState({ control: form.control });
  // The places that this verdict is taking must not be read as a lack of room for it.
  const [shownWarning, setShownWarning] = useState(warning);
  if (!isSubmitting && shownWarning !== warning) setShownWarning(warning);
  const count = parties.length;
  const names = listOf(
    parties.map(({ userName }) => userName),
    language,
  );

  return (
    <FormDialog
      title={t(`requests.${verdict}.question`, { count, names })}
      text={t(`requests.${verdict}.text`, { count, names })}
      submitLabel={t(`requests.${verdict}.action`)}
      destructive={verdict === 'decline'}
      form={form}
      onSubmit={({ message }) => onSubmit(message)}
      onClose={onClose}
    >
      {shownWarning && <Alert severity="warning">{shownWarning}</Alert>}
      <TextInput
        name="message"
        label={t('requests.word.label')}
        hint={t('requests.word.hint', { count })}
        optional
        multiline
        minRows={2}
      />
    </FormDialog>
  );
}
