import Button from '@mui/material/Button';
import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';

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
    <div ref={takeFocus} tabIndex={-1} role="status" style={{ outline: 'none' }}>
      <Callout
        icon={MailCheck}
        tone="good"
        title={t('auth.link.sent')}
        footer={
          <>
            <Button variant="outlined" loading={sendAgain.busy} onClick={() => sendAgain.run()}>
              {t('auth.link.again')}
            </Button>
            <Button onClick={onCorrect}>{t('auth.link.correct')}</Button>
          </>
        }
      >
        {t('auth.link.sentTo', { email })}
      </Callout>
    </div>
  );
}
