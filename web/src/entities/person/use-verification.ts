import { sendEmailVerification } from 'firebase/auth';
import { useEffect, useState } from 'react';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { refreshAccount, signedInUser } from '@/lib/firebase/account';
import { useAction, type ActionRunner } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';

/** While a member's address is not verified: sees when it is, and sends its mail again. */
export function useVerification(): { resend: ActionRunner<[]>; mailsSent: number } {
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

  return { resend, mailsSent };
}
