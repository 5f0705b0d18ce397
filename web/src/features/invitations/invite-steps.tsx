import Button from '@mui/material/Button';
import { MailCheck } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { LIMITS } from '@domain/limits';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { invitePeople, type ReadList } from './api/invite-people';
import { ListForm } from './list-form';
import { ListPreview } from './list-preview';
import { WithdrawButton } from './withdraw-button';

/** `rest` did not fit today. */
interface Outcome {
  count: number;
  rest: number;
}

type Step = { name: 'form' } | { name: 'preview'; list: ReadList } | ({ name: 'sent' } & Outcome);

const FORM: Step = { name: 'form' };

function Sent({ count, rest, onAgain }: Outcome & { onAgain: () => void }): ReactNode {
  const { t } = useLanguage();
  const again = (
    <Button variant="outlined" onClick={onAgain}>
      {t(`invitations.sent.${rest > 0 ? 'back' : 'again'}`)}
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
        {t('invitations.sent.text', { days: LIMITS.invitationDays })}{' '}
        {rest > 0 && t('invitations.sent.rest', { count: rest })}
      </Callout>
    </div>
  );
}

/** The list, then how it was read, then that it is sent. */
export function InviteSteps({ clubId }: { clubId: string }): ReactNode {
  const [draft, setDraft] = useState('');
  const [step, setStep] = useState<Step>(FORM);
  const top = useRef<HTMLDivElement>(null);

  function show(next: Step): void {
    setStep(next);
    // On a phone the button that was pressed is a screen below where the next step starts.
    top.current?.scrollIntoView({ block: 'nearest' });
  }
  async function check(checked: string): Promise<void> {
    const list = await invitePeople(clubId, { text: checked, preview: true });
    setDraft(checked);
    show({ name: 'preview', list });
  }
  async function send({ people, alreadyInvited, left }: ReadList): Promise<void> {
    // The preview's count, since a list that is sent again after a lost reply has nobody new.
    const count = people.length - alreadyInvited;
    const { rest = 0 } = await invitePeople(clubId, { text: draft, asManyAsFit: count > left });
    if (rest === 0) setDraft('');
    show({ name: 'sent', count: Math.max(0, count - rest), rest });
  }

  return (
    <div ref={keepFocus}>
      <div ref={top} />
      {step.name === 'form' && <ListForm draft={draft} onChange={setDraft} onCheck={check} />}
      {step.name === 'preview' && (
        <ListPreview list={step.list} onSend={() => send(step.list)} onEdit={() => show(FORM)} />
      )}
      {step.name === 'sent' && (
        <Sent count={step.count} rest={step.rest} onAgain={() => show(FORM)} />
      )}
      {step.name !== 'preview' && <WithdrawButton clubId={clubId} onDone={() => setStep(FORM)} />}
    </div>
  );
}
