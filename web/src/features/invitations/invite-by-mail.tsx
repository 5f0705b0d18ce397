import Button from '@mui/material/Button';
import { MailCheck, MailWarning } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { LIMITS } from '@domain/limits';
import { useSignedInMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { LinkButton } from '@/ui/link-button';
import { Section } from '@/ui/section';
import { invitePeople, type ReadList } from './api/invite-people';
import { ListForm } from './list-form';
import { ListPreview } from './list-preview';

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
      tone="warning"
      title={t('invitations.verify.title')}
      footer={profile}
    >
      {t('invitations.verify.text', { email })}
    </Callout>
  );
}

function Steps({ clubId }: { clubId: string }): ReactNode {
  const { t } = useLanguage();
  const [text, setText] = useState('');
  const [list, setList] = useState<ReadList>();
  const [sent, setSent] = useState(false);

  async function check(typed: string): Promise<void> {
    setList(await invitePeople(clubId, { text: typed, preview: true }));
  }
  async function send(): Promise<void> {
    await invitePeople(clubId, { text, preview: false });
    setSent(true);
  }
  function startAgain(): void {
    setText('');
    setList(undefined);
    setSent(false);
  }

  if (!list) return <ListForm text={text} onChange={setText} onCheck={check} />;
  if (!sent) return <ListPreview list={list} onSend={send} onEdit={() => setList(undefined)} />;
  // The preview's count, since a list that is sent again after a lost reply has nobody new.
  const count = list.people.length - list.alreadyInvited;
  const again = (
    <Button variant="outlined" onClick={startAgain}>
      {t('invitations.sent.again')}
    </Button>
  );
  return (
    <div {...focusFallback} tabIndex={-1} style={{ outline: 0 }}>
      <Callout
        icon={MailCheck}
        tone="success"
        title={t('invitations.sent.title', { count })}
        footer={again}
      >
        {t('invitations.sent.text', { days: LIMITS.invitationDays })}
      </Callout>
    </div>
  );
}

interface Props {
  club: Pick<Club, 'id'>;
  /** For an organiser whose address is not verified, in place of a link to their profile. */
  verification?: ReactNode;
}

/** Invites a pasted list or a CSV file of people, after showing how it was read. */
export function InviteByMail({ club, verification }: Props): ReactNode {
  const { t } = useLanguage();
  const { email, emailVerified } = useSignedInMember();
  return (
    <Section title={t('invitations.title')}>
      {emailVerified ? (
        <div ref={keepFocus}>
          <Steps key={club.id} clubId={club.id} />
        </div>
      ) : (
        (verification ?? <VerifyFirst email={email ?? ''} />)
      )}
    </Section>
  );
}
