import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { ChevronDown, MailCheck } from 'lucide-react';
import { useId, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router';
import type { Question } from '@domain/groups/questions';
import type { MailFormState } from '@domain/pages/mail-form';
import { QuestionFields } from '@/entities/booking/question-fields';
import { outdatedAnswers } from '@/entities/booking/typed-answers';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { PlainField } from '@/ui/form/plain-field';
import { useMailForm, type Ask } from './use-mail-form';

export const MAIL_FORM_ID = 'by-mail';

const Card = styled('form')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 14,
  padding: 20,
  border: HAIRLINE,
  borderRadius: RADIUS.surface,
  backgroundColor: theme.vars.palette.background.paper,
}));

interface Props {
  title: string;
  submit: string;
  mostGuests?: number;
  questions?: readonly Question[];
  invitation?: string;
  ask: Ask;
  /** What is true now that the link is on its way. */
  outlook: (sent: NonNullable<MailFormState['sent']>, guests: number) => string;
}

/**
 * A real form, which the function `page` answers until the app has taken over. Taking over leaves
 * what was typed alone: its own fields are not controlled, and the questions read theirs first.
 */
export function MailForm(props: Props): ReactNode {
  const { title, submit, mostGuests = 0, questions = [], invitation, ask, outlook } = props;
  const { t } = useLanguage();
  const { typed, sent, failure, busy, onSubmit, startAfresh, answers, onAnswer } = useMailForm(
    ask,
    questions,
  );
  const { pathname, search } = useLocation();
  const [titleId, failureId] = [useId(), useId()];
  const field = (name: 'name' | 'email' | 'guests') => ({
    name,
    defaultValue: typed[name],
    ...(failure?.fields.includes(name) && { 'aria-invalid': true, 'aria-describedby': failureId }),
  });
  const hidden = { key: typed.key, invitation, again: sent && 'yes' };

  function onAnother(event: MouseEvent<HTMLElement>): void {
    event.preventDefault();
    const form = event.currentTarget.closest('form');
    flushSync(startAfresh);
    form?.reset();
    form?.querySelector<HTMLElement>('input[required]')?.focus();
  }

  return (
    <Card
      id={MAIL_FORM_ID}
      method="post"
      action={`#${MAIL_FORM_ID}`}
      aria-labelledby={titleId}
      data-visitors-only
      onSubmit={onSubmit}
    >
      <Box aria-live="polite" sx={{ display: 'grid', gap: 0.75, overflowWrap: 'anywhere' }}>
        <Typography
          id={titleId}
          variant="subtitle1"
          component="h2"
          sx={{ display: 'flex', gap: 1 }}
        >
          {sent && <Box component={MailCheck} sx={{ flex: 'none', color: 'success.main' }} />}
          {sent ? t(`byMail.sent.${sent.again ? 'titleAgain' : 'title'}`) : title}
        </Typography>
        {sent && (
          <Typography>
            {t('byMail.sent.to', { email: sent.email })} {outlook(sent, Number(typed.guests))}
          </Typography>
        )}
      </Box>
      {Object.entries(hidden).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'end', gap: 1.5 }}>
        <PlainField>
          {t('byMail.name')}
          <input {...field('name')} required autoComplete="name" dir="auto" />
        </PlainField>
        <PlainField>
          {t('byMail.email')}
          <input {...field('email')} required type="email" autoComplete="email" />
        </PlainField>
        {mostGuests > 0 && (
          <PlainField>
            {t('bookings.guests.label')}
            <select key={typed.guests} {...field('guests')}>
              {Array.from({ length: mostGuests + 1 }, (_, count) => (
                <option key={count} value={count}>
                  {t('bookings.guests.party', { count })}
                </option>
              ))}
            </select>
            <ChevronDown size={18} />
          </PlainField>
        )}
        <QuestionFields
          questions={questions}
          answers={answers}
          outdated={outdatedAnswers(questions, answers)}
          onAnswer={onAnswer}
          faultOf={(name) => (failure?.fields.includes(name) ? { id: failureId } : undefined)}
        />
        <Button
          type="submit"
          variant={sent ? 'outlined' : 'contained'}
          size="large"
          loading={busy}
          sx={{ flex: '1 1 13rem', minHeight: 48, height: 48 }}
        >
          {sent ? t('byMail.sent.again') : submit}
        </Button>
      </Box>
      {failure && (
        <Typography id={failureId} role="alert" variant="body2" color="error">
          {failure.text}
        </Typography>
      )}
      <Typography variant="body2" color="textSecondary">
        {t(sent ? 'byMail.sent.help' : 'byMail.hint')}{' '}
        {sent && (
          <Link href={pathname + search} onClick={onAnother}>
            {t('byMail.sent.another')}
          </Link>
        )}
      </Typography>
    </Card>
  );
}
