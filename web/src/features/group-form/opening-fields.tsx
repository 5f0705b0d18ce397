import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { SwitchInput } from '@/ui/form/switch-input';
import { blank, RuleSentence } from './rule-sentence';
import { useDeadline } from './use-deadline';

export function OpeningFields(): ReactNode {
  const { t } = useLanguage();
  const opening = useDeadline('opensHoursBefore');
  const note = opening
    ? t(`organise.opening.${opening.past ? 'past' : 'planned'}`, { moment: opening.text })
    : t('organise.opening.undated');

  return (
    <SwitchInput
      name="opensLater"
      label={t('organise.opening.label')}
      hint={t('organise.opening.hint')}
    >
      <RuleSentence
        sentence={t('organise.opening.sentence', { hours: blank('opensHoursBefore') })}
        labels={{ opensHoursBefore: t('organise.opening.hours') }}
        note={note}
      />
    </SwitchInput>
  );
}
