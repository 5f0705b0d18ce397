import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { ChevronDown, MailCheck } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { MailFormState } from '@domain/pages/mail-form';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { PlainField } from './plain-field';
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
  invitation?: string;
  ask: Ask;
  /** What is true now that the link is on its way. */
  outlook: (sent: NonNullable<MailFormState['sent']>, guests: number) => string;
}

/**
 * A real form, which the function `page` answers until the app has taken over. Its fields are not
 * controlled, so taking over leaves what was typed alone.
 */
export function MailForm(props: Props): ReactNode {
  const { title, submit, mostGuests = 0, invitation, ask, outlook } = props;
  const { t } = useLanguage();
  const { typed, sent, failure, busy, onSubmit } = useMailForm(ask);
  const [titleId, failureId] = [useId(), useId()];
  const field = (name: keyof typeof typed) => ({
    name,
    defaultValue: typed[name],
    ...(failure?.fields.includes(name) && { 'aria-invalid': true, 'aria-describedby': failureId }),
  });
  const hidden = { key: typed.key, invitation, ...(sent && { ...typed, email: '', again: 'yes' }) };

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
        {!sent && (
          <PlainField>
            {t('byMail.name')}
            <input {...field('name')} required autoComplete="name" dir="auto" />
          </PlainField>
        )}
        <PlainField>
          {t('byMail.email')}
          <input {...field('email')} required type="email" autoComplete="email" />
        </PlainField>
        {!sent && mostGuests > 0 && (
          <PlainField>
            {t('bookings.guests.label')}
            <select {...field('guests')}>
              {Array.from({ length: mostGuests + 1 }, (_, count) => (
                <option key={count} value={count}>
                  {t('bookings.guests.party', { count })}
                </option>
              ))}
            </select>
            <ChevronDown size={18} />
          </PlainField>
        )}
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
        {t(sent ? 'byMail.sent.help' : 'byMail.hint')}
      </Typography>
    </Card>
  );
}
