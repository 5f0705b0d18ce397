import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';

interface Props {
  /** Where its words are in the catalog. */
  words: 'notices.unsubscribe' | 'finish.stop' | 'invitations.decline' | 'invitations.stop';
  stop: () => Promise<unknown>;
  /** The other way on, both before and after. */
  children: ReactNode;
}

/** Waits for a press, because mail scanners open every link. */
export function StopMail({ words, stop, children }: Props): ReactNode {
  const { t } = useLanguage();
  const [done, setDone] = useState(false);
  const stopMail = useAction(
    async () => {
      await stop();
      setDone(true);
    },
    t(`${words}.failed`),
  );

  const stage = done ? 'after' : 'before';
  const actions = (
    <>
      {!done && (
        <Button variant="contained" loading={stopMail.busy} onClick={stopMail.run}>
          {t(`${words}.action`)}
        </Button>
      )}
      {children}
    </>
  );
  return (
    <div aria-live="polite">
      <EmptyState
        picture="bell"
        heading="h1"
        title={t(`${words}.${stage}.title`)}
        text={t(`${words}.${stage}.text`)}
        action={actions}
      />
    </div>
  );
}
