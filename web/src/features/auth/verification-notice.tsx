import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { sendEmailVerification } from 'firebase/auth';
import { useEffect, useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { refreshAccount, signedInUser } from '@/lib/firebase/account';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { LocalLink } from './local-link';

/** For a member whose address is not verified yet. */
export function VerificationNotice({ email }: { email: string }): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const [mailsSent, setMailsSent] = useState(0);

  // The link is opened in another tab or app, so look again on coming back.
  useEffect(() => {
    function lookAgain(): void {
      if (auth.currentUser) refreshAccount(auth.currentUser).catch(console.warn);
    }
    window.addEventListener('focus', lookAgain);
    return () => window.removeEventListener('focus', lookAgain);
  }, [auth]);

  const resend = useAction(async () => {
    await sendEmailVerification(signedInUser(auth));
    setMailsSent(mailsSent + 1);
    toast.success(t('auth.verification.sent'));
  }, t('auth.verification.failed'));

  return (
    <>
      <Alert severity="warning">
        <div>{t('auth.verification.needed')}</div>
        <Button
          variant="outlined"
          color="inherit"
          loading={resend.busy}
          onClick={resend.run}
          sx={{ mt: 1.5 }}
        >
          {t('auth.verification.resend')}
        </Button>
      </Alert>
      <LocalLink key={mailsSent} kind="VERIFY_EMAIL" email={email} />
    </>
  );
}
