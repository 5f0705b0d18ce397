import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import type { Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { wasLinkUsed } from '@/lib/session';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { moveEmail } from './api/apply-code';
import { LinkOutcome } from './link-outcome';

interface MovedProps {
  code: string;
  link: 'newEmail' | 'recoverEmail';
  /** The form to go on to, with the address filled in. */
  to: string;
}

function Moved({ code, link, to }: MovedProps): ReactNode {
  const { t } = useLanguage();
  return (
    <LinkOutcome code={code} apply={moveEmail}>
      {({ email }) => (
        <EmptyState
          picture="welcome"
          heading="h1"
          title={t(`auth.${link}.done`)}
          text={t(`auth.${link}.next`)}
          action={
            <LinkButton to={to} state={{ from: paths.profile, email } satisfies Origin}>
              {t(`auth.${link}.action`)}
            </LinkButton>
          }
        />
      )}
    </LinkOutcome>
  );
}

/** For the link that goes to the new address. */
export function ConfirmNewEmail({ code }: { code: string }): ReactNode {
  return <Moved code={code} link="newEmail" to={paths.signIn} />;
}

/** For the link that goes to the former address. It asks first, or a mail scanner could undo. */
export function RecoverEmail({ code }: { code: string }): ReactNode {
  const { t } = useLanguage();
  const [wanted, setWanted] = useState(() => wasLinkUsed(code));
  if (wanted) return <Moved code={code} link="recoverEmail" to={paths.forgotPassword} />;
  return (
    <Page width="narrow">
      <EmptyState
        picture="lost"
        heading="h1"
        title={t('auth.recoverEmail.question')}
        text={t('auth.recoverEmail.text')}
        action={
          <Button variant="contained" onClick={() => setWanted(true)}>
            {t('auth.recoverEmail.confirm')}
          </Button>
        }
      />
    </Page>
  );
}
