import Button from '@mui/material/Button';
import { MailCheck } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { LIMITS } from '@domain/limits';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { invitePeople, type ReadList } from './api/invite-people';
import type { ListDraft } from './list-draft';
import { ListForm } from './list-form';
import { ListPreview } from './list-preview';

type Step =
  { name: 'form' } | { name: 'preview'; list: ReadList } | { name: 'sent'; count: number };

const FORM: Step = { name: 'form' };
const EMPTY: ListDraft = { text: '' };

function Sent({ count, onAgain }: { count: number; onAgain: () => void }): ReactNode {
  const { t } = useLanguage();
  const again = (
    <Button variant="outlined" onClick={onAgain}>
      {t('invitations.sent.again')}
    </Button>
  );
  return (
    <div {...focusFallback} tabIndex={-1} style={{ outline: 0 }}>
      <Callout
        icon={MailCheck}
        tone="good"
        title={t('invitations.sent.title', { count })}
        footer={again}
      >
        {t('invitations.sent.text', { days: LIMITS.invitationDays })}
      </Callout>
    </div>
  );
}

/** The list, then how it was read, then that it is sent. */
export function InviteSteps({ clubId }: { clubId: string }): ReactNode {
  const [draft, setDraft] = useState(EMPTY);
  const [step, setStep] = useState<Step>(FORM);
  const top = useRef<HTMLDivElement>(null);

  function show(next: Step): void {
    setStep(next);
    // On a phone the button that was pressed is a screen below where the next step starts.
    top.current?.scrollIntoView({ block: 'nearest' });
  }
  async function check(checked: ListDraft): Promise<void> {
    const list = await invitePeople(clubId, { text: checked.text, preview: true });
    setDraft(checked);
    show({ name: 'preview', list });
  }
  async function send({ people, alreadyInvited }: ReadList): Promise<void> {
    await invitePeople(clubId, { text: draft.text, preview: false });
    setDraft(EMPTY);
    // The preview's count, since a list that is sent again after a lost reply has nobody new.
    show({ name: 'sent', count: people.length - alreadyInvited });
  }

  return (
    <div ref={keepFocus}>
      <div ref={top} />
      {step.name === 'form' && <ListForm draft={draft} onChange={setDraft} onCheck={check} />}
      {step.name === 'preview' && (
        <ListPreview list={step.list} onSend={() => send(step.list)} onEdit={() => show(FORM)} />
      )}
      {step.name === 'sent' && <Sent count={step.count} onAgain={() => show(FORM)} />}
    </div>
  );
}
