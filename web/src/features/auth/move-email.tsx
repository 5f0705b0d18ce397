import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import type { Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { wasLinkUsed } from '@/lib/session';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { authWording } from '@/wording/auth';
import { moveEmail } from './api/apply-code';
import { LinkOutcome } from './link-outcome';

const { newEmail, recoverEmail } = authWording;

interface MovedProps {
  code: string;
  wording: { done: string; next: string; action: string };
  /** The form to go on to, with the address filled in. */
  to: string;
}

function Moved({ code, wording, to }: MovedProps): ReactNode {
  return (
    <LinkOutcome code={code} apply={moveEmail}>
      {({ email }) => (
        <EmptyState
          picture="welcome"
          heading="h1"
          title={wording.done}
          text={wording.next}
          action={
            <LinkButton to={to} state={{ from: paths.profile, email } satisfies Origin}>
              {wording.action}
            </LinkButton>
          }
        />
      )}
    </LinkOutcome>
  );
}

/** For the link that goes to the new address. */
export function ConfirmNewEmail({ code }: { code: string }): ReactNode {
  return <Moved code={code} wording={newEmail} to={paths.signIn} />;
}

/** For the link that goes to the former address. It asks first, or a mail scanner could undo. */
export function RecoverEmail({ code }: { code: string }): ReactNode {
  const [wanted, setWanted] = useState(() => wasLinkUsed(code));
  if (wanted) return <Moved code={code} wording={recoverEmail} to={paths.forgotPassword} />;
  return (
    <Page width="narrow">
      <EmptyState
        picture="lost"
        heading="h1"
        title={recoverEmail.question}
        text={recoverEmail.text}
        action={
          <Button variant="contained" onClick={() => setWanted(true)}>
            {recoverEmail.confirm}
          </Button>
        }
      />
    </Page>
  );
}
