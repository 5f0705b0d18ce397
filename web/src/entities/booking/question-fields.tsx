import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { ChevronDown } from 'lucide-react';
import {
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  type ChangeEvent,
  type ReactNode,
} from 'react';
import type { Answer } from '@domain/bookings/answers';
import type { Question } from '@domain/groups/questions';
import { useLanguage } from '@/locales/use-language';
import { PlainField } from '@/ui/form/plain-field';
import { answerField, answerTo } from './typed-answers';

export interface QuestionFieldsProps {
  questions: readonly Question[];
  answers: readonly Answer[];
  /** What was typed here under a question that has changed since. It shows, to be copied. */
  outdated: readonly Answer[];
  onAnswer: (answer: Answer) => void;
  /** What is wrong with a field: in words, or as the id of the element that says so. */
  faultOf: (field: string) => { text: string } | { id: string } | undefined;
}

function QuestionField(props: QuestionFieldsProps & { question: Question }): ReactNode {
  const { question, answers, onAnswer, faultOf } = props;
  const { t } = useLanguage();
  const { label, kind, options, required } = question;
  const name = answerField(question);
  const value = answerTo(question, answers);
  const fault = faultOf(name);
  const faultId = useId();
  const field = useRef<HTMLLabelElement>(null);

  // In the server's HTML, it may have been used before the app was there.
  const catchUp = useEffectEvent(() => {
    const text = (field.current?.control as HTMLTextAreaElement | HTMLSelectElement).value;
    if (text !== value) onAnswer({ label, text });
  });
  useLayoutEffect(() => catchUp(), []);

  const control = {
    name,
    value,
    required,
    dir: 'auto',
    onChange: ({ target }: ChangeEvent<HTMLTextAreaElement | HTMLSelectElement>) =>
      onAnswer({ label, text: target.value }),
    ...(fault && { 'aria-invalid': true, 'aria-describedby': 'id' in fault ? fault.id : faultId }),
  };
  return (
    <div>
      <PlainField ref={field}>
        <span>
          <bdi>{label}</bdi>{' '}
          {!required && (
            <Box component="span" sx={{ color: 'text.secondary', fontWeight: 400 }}>
              {t('bookings.questions.optional')}
            </Box>
          )}
        </span>
        {kind === 'text' ? (
          <textarea {...control} rows={2} />
        ) : (
          <>
            <select {...control}>
              <option value="">{t('bookings.questions.choose')}</option>
              {options.map((option) => (
                <option key={option} value={option}>
                  {option}
                </option>
              ))}
            </select>
            <ChevronDown size={18} />
          </>
        )}
      </PlainField>
      {fault && 'text' in fault && (
        <Typography id={faultId} variant="body2" color="error" sx={{ mt: 0.5 }}>
          {fault.text}
        </Typography>
      )}
    </div>
  );
}

/** A group's questions, in controls of the browser's own, which work before any script has loaded. */
export function QuestionFields(props: QuestionFieldsProps): ReactNode {
  const { t } = useLanguage();
  const { questions, outdated } = props;
  if (questions.length + outdated.length === 0) return null;
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: '100%',
        gap: 1.5,
        width: '100%',
        overflowWrap: 'anywhere',
      }}
    >
      {outdated.map(({ label, text }) => (
        <Typography key={label} role="alert" variant="body2">
          {t('bookings.questions.changed', { label })}{' '}
          <b>
            <bdi>{text}</bdi>
          </b>
        </Typography>
      ))}
      {questions.map((question) => (
        <QuestionField key={question.id} {...props} question={question} />
      ))}
      <Typography variant="body2" color="textSecondary">
        {t('bookings.questions.private')}
      </Typography>
    </Box>
  );
}
