import type { ReactNode } from 'react';
import { canStillAsk } from '@domain/decide/still-coming';
import type { Group } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { HUES, type Hue } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { Note, Section } from '@/ui/section';

function stateOf(
  group: Group,
  now: Date,
  { t, format }: Language,
): { label: string; text: string; hue?: Hue } {
  const { question, askAt, timeZone } = group;
  if (question?.open) {
    const text = t('manage.stillComing.answerBy', {
      moment: format.moment(question.answerBy, timeZone),
    });
    return { label: t('manage.stillComing.open'), text, hue: HUES.pending };
  }
  if (question)
    return { label: t('manage.stillComing.closed'), text: t('manage.stillComing.over') };
  if (!askAt || !canStillAsk(group, now))
    return { label: t('manage.stillComing.skipped'), text: t('manage.stillComing.tooLate') };
  const text =
    askAt > now
      ? t('manage.stillComing.willAsk', { moment: format.moment(askAt, timeZone) })
      : t('manage.stillComing.askingNow');
  return { label: t('manage.stillComing.planned'), text };
}

export function StillComingState({ group }: { group: Group }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const state = stateOf(group, useNow(), language);
  if (!useMailEnabled() || group.reconfirmHoursBefore === 0) return null;
  return (
    <Section
      title={t('manage.stillComing.title')}
      badge={<Badge hue={state.hue}>{state.label}</Badge>}
    >
      <Note>{state.text}</Note>
    </Section>
  );
}
