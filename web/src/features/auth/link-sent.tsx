import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';

/** It takes the place of the button that was pressed, so it takes the focus too. */
const takeFocus = (element: HTMLElement | null): void => element?.focus();

interface Props {
  email: string;
  send: (email: string) => Promise<void>;
  onCorrect: () => void;
}

/** Stands in for the Sign In form once a link has been mailed. */
export function LinkSent({ email, send, onCorrect }: Props): ReactNode {
  const { t } = useLanguage();
  const sendAgain = useAction(async () => {
    await send(email);
    toast.success(t('auth.link.sentAgain'));
  }, t('auth.link.failed'));

  return (
    <Stack spacing={1.5}>
      <Alert ref={takeFocus} tabIndex={-1} severity="success" icon={false} sx={{ outline: 'none' }}>
        <AlertTitle sx={{ fontWeight: 700 }}>{t('auth.link.sent')}</AlertTitle>
        {t('auth.link.sentTo', { email })}
      </Alert>
      <Button
        variant="outlined"
        size="large"
        loading={sendAgain.busy}
        onClick={() => sendAgain.run()}
      >
        {t('auth.link.again')}
      </Button>
      <Button onClick={onCorrect}>{t('auth.link.correct')}</Button>
    </Stack>
  );
}
