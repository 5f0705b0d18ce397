import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import Divider from '@mui/material/Divider';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { useAuth } from 'reactfire';
import { errorCode } from '@/lib/failure';
import { toastFailure } from '@/lib/toast-failure';
import { useLanguage } from '@/locales/use-language';
import { signInWithGoogle } from './api/sign-in-with-google';
import type { Enter } from './visitors-only';

interface Props {
  enter: Enter;
  form: 'signIn' | 'signUp';
  /** The way on, for a browser that allows no popup. */
  whenBlocked: ReactNode;
}

export function GoogleButton({ enter, form, whenBlocked }: Props): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const [state, setState] = useState<'idle' | 'waiting' | 'blocked'>('idle');

  // Never disabled: Firebase reports a closed popup only after 8 seconds.
  function start({ detail: clicks }: MouseEvent): void {
    // The second half of a double click, which may have been aimed at the button above.
    if (clicks > 1) return;
    setState('waiting');
    enter(() => signInWithGoogle(auth)).catch((error: unknown) => {
      const code = errorCode(error);
      if (code === 'auth/cancelled-popup-request') return; // A newer popup has taken over.
      setState(code === 'auth/popup-blocked' ? 'blocked' : 'idle');
      // By the time a closed popup is reported, the visitor may have got in by e-mail.
      if (!auth.currentUser) toastFailure(t(`auth.${form}.failed`), error);
    });
  }

  return (
    <>
      <Divider sx={{ color: 'text.secondary' }}>{t('auth.or')}</Divider>
      <Button
        variant="outlined"
        size="large"
        startIcon={state === 'waiting' && <CircularProgress size={18} aria-hidden />}
        onClick={start}
      >
        {t(`auth.${form}.google`)}
      </Button>
      {state === 'blocked' && <Alert severity="warning">{whenBlocked}</Alert>}
    </>
  );
}
