import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { noticeWording } from '@/wording/notices';
import { unsubscribe } from './api/unsubscribe';

const wording = noticeWording.unsubscribe;

/** Waits for a press, because mail scanners open every link. */
export function Unsubscribe({ token }: { token: string }): ReactNode {
  const [done, setDone] = useState(false);
  const stopMail = useAction(async () => {
    await unsubscribe(token);
    setDone(true);
  }, wording.failed);

  const actions = (
    <>
      {!done && (
        <Button variant="contained" loading={stopMail.busy} onClick={stopMail.run}>
          {wording.action}
        </Button>
      )}
      <LinkButton variant="outlined" to={paths.profile}>
        {wording.choose}
      </LinkButton>
    </>
  );
  return (
    <div aria-live="polite">
      <EmptyState
        picture="bell"
        heading="h1"
        {...wording[done ? 'after' : 'before']}
        action={actions}
      />
    </div>
  );
}
