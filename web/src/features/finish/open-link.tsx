import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Member } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { focusFallback } from '@/ui/keep-focus';
import { LinkButton } from '@/ui/link-button';
import { Accepted } from './accepted';
import type { Addressee, MailLink } from './api/get-link';
import { useFinishLink, type FinishBody } from './api/use-finish-link';
import { FinishForm } from './finish-form';
import { LinkCard } from './link-card';
import { onlyJoins } from './link-offer';
import { Refused } from './refused';
import { useGoOn } from './use-go-on';

interface Props {
  token: string;
  link: MailLink;
  person: Addressee;
  viewer: Member | null;
  onPress: () => void;
  /** The link is no longer as it was read. */
  onStale: () => void;
}

/** A link that can be used, and the endings of a press that do not leave its page. */
export function OpenLink({ token, link, person, viewer, onPress, onStale }: Props): ReactNode {
  const { t } = useLanguage();
  const finishLink = useFinishLink(token, link);
  const goOn = useGoOn(link);
  const [ending, setEnding] = useState<ComponentProps<typeof Refused>['refusal'] | 'disabled'>();
  const [accepted, setAccepted] = useState<ComponentProps<typeof Accepted>['finished']>();
  const [answers, setAnswers] = useState<FinishBody['answers']>();

  async function press(body: FinishBody): Promise<void> {
    onPress();
    setAnswers(body.answers);
    const finished = await finishLink(body);
    if (finished === 'closed') onStale();
    else if (finished === 'disabled') setEnding(finished);
    else if (onlyJoins(link)) setAccepted(finished);
    else if (finished.outcome === 'refused') setEnding(finished.refusal);
    else await goOn(finished.outcome, finished.already);
  }

  if (accepted) return <Accepted link={link} email={person.email} finished={accepted} />;
  if (!ending)
    return <FinishForm token={token} link={link} person={person} viewer={viewer} onPress={press} />;
  if (ending !== 'disabled') return <Refused link={link} refusal={ending} answers={answers} />;
  return (
    <LinkCard link={link} title={t('finish.disabled.title')} intro={t('finish.disabled.text')}>
      <LinkButton {...focusFallback} fullWidth size="large" to={paths.contact}>
        {t('finish.disabled.action')}
      </LinkButton>
    </LinkCard>
  );
}
