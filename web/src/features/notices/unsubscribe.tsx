import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { unsubscribe } from './api/unsubscribe';

/** Waits for a press, because mail scanners open every link. */
export function Unsubscribe({ token }: { token: string }): ReactNode {
  const { t } = useLanguage();
  const [done, setDone] = useState(false);
  const stopMail = useAction(async () => {
    await unsubscribe(token);
    setDone(true);
  }, t('notices.unsubscribe.failed'));

  const stage = done ? 'after' : 'before';
  const actions = (
    <>
      {!done && (
        <Button variant="contained" loading={stopMail.busy} onClick={stopMail.run}>
          {t('notices.unsubscribe.action')}
        </Button>
      )}
      <LinkButton variant="outlined" to={paths.profile}>
        {t('notices.unsubscribe.choose')}
      </LinkButton>
    </>
  );
  return (
    <div aria-live="polite">
      <EmptyState
        picture="bell"
        heading="h1"
        title={t(`notices.unsubscribe.${stage}.title`)}
        text={t(`notices.unsubscribe.${stage}.text`)}
        action={actions}
      />
    </div>
  );
}
