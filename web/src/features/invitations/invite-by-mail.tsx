import Button from '@mui/material/Button';
import { MailWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { useVerification } from '@/entities/person/use-verification';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { Section } from '@/ui/section';
import { InviteSteps } from './invite-steps';

function VerifyFirst({ email }: { email: string }): ReactNode {
  const { t } = useLanguage();
  const { resend } = useVerification();
  const again = (
    <Button variant="outlined" loading={resend.busy} onClick={resend.run}>
      {t('auth.verification.resend')}
    </Button>
  );
  return (
    <Callout icon={MailWarning} tone="pending" title={t('invitations.verify.title')} footer={again}>
      <span style={{ overflowWrap: 'anywhere' }}>{t('invitations.verify.text', { email })}</span>
    </Callout>
  );
}

/** Invites a pasted list or a CSV file of people, after showing how it was read. */
export function InviteByMail({ club }: { club: Pick<Club, 'id'> }): ReactNode {
  const { t } = useLanguage();
  const { email, emailVerified } = useSignedInMember();
  if (useMailEnabled() === false) return null;
  return (
    <Section title={t('invitations.title')}>
      {emailVerified ? (
        <InviteSteps key={club.id} clubId={club.id} />
      ) : (
        <VerifyFirst email={email ?? ''} />
      )}
    </Section>
  );
}
