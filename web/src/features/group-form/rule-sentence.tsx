import Box from '@mui/material/Box';
import OutlinedInput from '@mui/material/OutlinedInput';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { useController, useFormState } from 'react-hook-form';
import { ACCENT_HUE, RADIUS, tint } from '@/theme/tokens';
import { useErrorText } from '@/ui/form/use-error-text';
import type { GroupDraft } from './group-draft';
import type { HoursField } from './use-deadline';

interface Blank {
  name: 'minMembers' | HoursField;
  label: string | undefined;
}

function BlankInput({ name, label, noteId }: Blank & { noteId: string }): ReactNode {
  const { field, fieldState } = useController<GroupDraft, Blank['name']>({ name });
  const { ref, ...binding } = field;
  return (
    <OutlinedInput
      {...binding}
      inputRef={ref}
      error={fieldState.invalid}
      inputProps={{ inputMode: 'numeric', 'aria-label': label, 'aria-describedby': noteId }}
      sx={{ width: 56, input: { px: 0.5, textAlign: 'center', fontWeight: 600 } }}
    />
  );
}

const WORDS = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

/** The value for a message to mark where a field goes. */
export const blank = (name: Blank['name']): string => `{${name}}`;

interface Props {
  /** With `blank(name)` in the place of each number. */
  sentence: string;
  labels: Partial<Record<Blank['name'], string>>;
  /** What the rule comes to. An error takes its place. */
  note: string;
}

/** A rule that reads as a sentence, with numbers to fill in. */
export function RuleSentence({ sentence, labels, note }: Props): ReactNode {
  const noteId = useId();
  const { errors } = useFormState<GroupDraft>();
  const [opening, ...words] = sentence.split(/ ?\{\w+\} ?/);
  const names = Array.from(sentence.matchAll(/\{(\w+)\}/g), ([, name]) => name as Blank['name']);
  const error = useErrorText(names.map((name) => errors[name]).find(Boolean));
  return (
    <Box sx={{ mt: 1.5, p: 1.5, borderRadius: RADIUS.control, bgcolor: tint(ACCENT_HUE, 'wash') }}>
      <Box sx={WORDS}>
        {names.map((name, index) => (
          <Box key={name} sx={WORDS}>
            {index === 0 && opening} <BlankInput name={name} label={labels[name]} noteId={noteId} />{' '}
            {words[index]}
          </Box>
        ))}
      </Box>
      <Typography
        id={noteId}
        variant="body2"
        color={error ? 'error' : 'textSecondary'}
        sx={{ mt: 1 }}
      >
        {error ?? note}
      </Typography>
    </Box>
  );
}
