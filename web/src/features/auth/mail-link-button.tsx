import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { describeFailure } from '@/lib/failure';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { emailInput } from './account-input';

/** Asks for a sign-in link for the address that is typed in the enclosing form. */
export function MailLinkButton({ send }: { send: (email: string) => Promise<void> }): ReactNode {
  const { t, say } = useLanguage();
  const form = useFormContext<{ email: string }>();
  const mailEnabled = useMailEnabled();
  const [failure, setFailure] = useState<string>();

  const ask = useAction(
    async () => {
      setFailure(undefined);
      form.clearErrors('email');
      const { data, error } = emailInput.safeParse(form.getValues());
      if (data) await send(data.email);
      else form.setError('email', { message: error.issues[0]?.message }, { shouldFocus: true });
    },
    (error) => setFailure(say(describeFailure(error))),
  );

  if (mailEnabled === false) return null;
  return (
    <>
      <Button
        variant="outlined"
        size="large"
        startIcon={<Mail size={18} />}
        loading={ask.busy}
        onClick={() => ask.run()}
        // Most sites have mail, so its room is kept until that is known.
        sx={{ visibility: mailEnabled ? 'visible' : 'hidden' }}
      >
        {t('auth.link.ask')}
      </Button>
      {failure && <Alert severity="error">{failure}</Alert>}
    </>
  );
}
