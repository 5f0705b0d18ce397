import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormLabel from '@mui/material/FormLabel';
import Stack from '@mui/material/Stack';
import { Plus, Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import type { Group } from '@domain/groups/group';
import { QUESTION_KINDS } from '@domain/groups/questions';
import { LIMITS } from '@domain/limits';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { SwitchInput } from '@/ui/form/switch-input';
import { TextInput } from '@/ui/form/text-input';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { Note } from '@/ui/section';
import type { GroupDraft } from './group-draft';
import { blankQuestion } from './question-draft';

function OneQuestion({ index, onRemove }: { index: number; onRemove: () => void }): ReactNode {
  const { t } = useLanguage();
  const name = `questions.${index}` as const;
  const kind = useWatch<GroupDraft, `${typeof name}.kind`>({ name: `${name}.kind` });
  const number = index + 1;

  return (
    <Stack
      role="group"
      aria-label={t('organise.questions.group', { number })}
      spacing={2}
      sx={{ p: { xs: 1.5, sm: 2 }, border: HAIRLINE, borderRadius: RADIUS.control }}
    >
      <Stack direction={{ xs: 'column', sm: 'row' }} spacing={2}>
        <TextInput
          name={`${name}.label`}
          label={t('organise.questions.wording', { number })}
          autoComplete="off"
        />
        <Box sx={{ flex: { sm: '0 0 11rem' } }}>
          <TextInput name={`${name}.kind`} label={t('organise.questions.kind')}>
            {QUESTION_KINDS.map((one) => (
              <option key={one} value={one}>
                {t(`organise.questions.kinds.${one}`)}
              </option>
            ))}
          </TextInput>
        </Box>
      </Stack>
      {kind === 'choice' && (
        <TextInput
          name={`${name}.options`}
          label={t('organise.questions.options')}
          hint={t('organise.questions.optionsHint', { most: LIMITS.questionOptions })}
          multiline
          minRows={2}
        />
      )}
      <Box
        sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', columnGap: 2 }}
      >
        <SwitchInput name={`${name}.required`} label={t('organise.questions.required')} />
        <Button
          size="small"
          color="inherit"
          startIcon={<Trash2 size={18} />}
          aria-label={t('organise.questions.removeOne', { number })}
          onClick={onRemove}
        >
          {t('organise.questions.remove')}
        </Button>
      </Box>
    </Stack>
  );
}

/** The editor of what a group asks of those who book. */
export function QuestionFields({ group }: { group: Group | undefined }): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const { fields, append, remove } = useFieldArray<GroupDraft, 'questions'>({ name: 'questions' });

  return (
    <Stack ref={keepFocus} role="group" aria-labelledby={id} spacing={1.5}>
      <div>
        <FormLabel id={id}>{t('organise.form.questions')}</FormLabel>
        <Note>{t('organise.questions.hint', { most: LIMITS.questions })}</Note>
      </div>
      {group?.hasAnswers && (
        <Alert severity="info" role="note">
          {t('organise.questions.answered')}
        </Alert>
      )}
      {fields.map((field, index) => (
        <OneQuestion key={field.id} index={index} onRemove={() => remove(index)} />
      ))}
      {fields.length < LIMITS.questions && (
        <Button
          {...focusFallback}
          variant="outlined"
          size="small"
          startIcon={<Plus size={18} />}
          onClick={() => append(blankQuestion(), { focusName: `questions.${fields.length}.label` })}
          sx={{ alignSelf: 'start' }}
        >
          {t('organise.questions.add')}
        </Button>
      )}
    </Stack>
  );
}
