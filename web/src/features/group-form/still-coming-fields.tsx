import type { ReactNode } from 'react';
import { canStillAsk } from '@domain/decide/still-coming';
import type { Group } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import { sameMoment } from '@domain/time/instant';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { SwitchInput } from '@/ui/form/switch-input';
import { blank, RuleSentence } from './rule-sentence';
import { useDeadline, type Deadline } from './use-deadline';

function noteOn(
  asking: Deadline | null,
  group: Group | undefined,
  now: Date,
  { t, format }: Language,
): string {
  if (!asking) return t('organise.stillComing.rule');
  const { startsAt, hours } = asking;
  if (group?.question && sameMoment(group.startsAt, startsAt)) {
    return t('organise.stillComing.askedAlready', {
      moment: format.moment(group.question.askedAt, group.timeZone),
    });
  }
  if (!canStillAsk({ startsAt, reconfirmHoursBefore: hours }, now))
    return t('organise.stillComing.tooLate');
  return `${asking.past ? t('organise.stillComing.askedAtOnce') : t('organise.stillComing.asked', { moment: asking.text })} ${t('organise.stillComing.rule')}`;
}

interface Props {
  group: Group | undefined;
  onSwitch: (asks: boolean) => void;
}

export function StillComingFields({ group, onSwitch }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const note = noteOn(useDeadline('reconfirmHoursBefore'), group, useNow(), language);

  return (
    <SwitchInput
      name="asksStillComing"
      label={t('organise.stillComing.label')}
      hint={t('organise.stillComing.hint')}
      onSwitch={onSwitch}
    >
      <RuleSentence
        sentence={t('organise.stillComing.sentence', { hours: blank('reconfirmHoursBefore') })}
        labels={{ reconfirmHoursBefore: t('organise.stillComing.hours') }}
        note={note}
      />
    </SwitchInput>
  );
}
