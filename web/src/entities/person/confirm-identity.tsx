import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import DialogContentText from '@mui/material/DialogContentText';
import type { User } from 'firebase/auth';
import { useState, type ReactNode } from 'react';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { signsInByEmail } from '@/lib/firebase/sign-in-again';
import { useFreshLinkSignIn } from '@/lib/link-sign-in';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { PasswordInput } from '@/ui/form/password-input';
import { useSignInLink } from './api/use-sign-in-link';

function LinkInstead({ email }: { email: string }): ReactNode {
  const { t } = useLanguage();
  const sendLink = useSignInLink(paths.profile);
  const [sent, setSent] = useState(false);
  const ask = useAction(async () => {
    setSent(false);
    await sendLink(email);
    setSent(true);
  }, t('auth.link.failed'));

  if (!useMailEnabled()) return null;
  return (
    <>
      <DialogContentText variant="body2">{t('account.signInAgain.noPassword')}</DialogContentText>
      <Button variant="outlined" loading={ask.busy} onClick={() => ask.run()}>
        {t(sent ? 'auth.link.again' : 'auth.link.ask')}
      </Button>
      {sent && (
        <Alert severity="success" icon={false}>
          {t('account.signInAgain.linkSent', { email })}
        </Alert>
      )}
    </>
  );
}

/** What `signInAgain` needs: the field `currentPassword`, or what stands in for it. */
export function ConfirmIdentity({ user }: { user: User }): ReactNode {
  const { t } = useLanguage();
  // Adding a password changes the answer while its dialog is still open.
  const [byEmail] = useState(() => signsInByEmail(user));

  if (useFreshLinkSignIn(user.uid)) return null;
  if (!byEmail) return <DialogContentText>{t('account.signInAgain.withGoogle')}</DialogContentText>;
  return (
    <>
      <PasswordInput
        name="currentPassword"
        label={t('account.signInAgain.password')}
        autoComplete="current-password"
      />
      {/* A link verifies its address, so an unverified account was made with a password. */}
      {user.email && user.emailVerified && <LinkInstead email={user.email} />}
    </>
  );
}
