import { MailWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { useSignedInMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { LinkButton } from '@/ui/link-button';
import { Section } from '@/ui/section';
import { InviteSteps } from './invite-steps';

function VerifyFirst({ email }: { email: string }): ReactNode {
  const { t } = useLanguage();
  const profile = (
    <LinkButton variant="outlined" to={paths.profile}>
      {t('invitations.verify.action')}
    </LinkButton>
  );
  return (
    <Callout
      icon={MailWarning}
      tone="pending"
      title={t('invitations.verify.title')}
      footer={profile}
    >
      {t('invitations.verify.text', { email })}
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
