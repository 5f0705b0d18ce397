import type { ReactNode } from 'react';
import { SwitchInput } from '@/components/form/switch-input';
import { organiseWording } from '@/wording/organise';
import { RuleSentence } from './rule-sentence';
import { useDeadline } from './use-deadline';

const wording = organiseWording.stillComing;

export function StillComingFields(): ReactNode {
  const asking = useDeadline('reconfirmHoursBefore');
  return (
    <SwitchInput name="asksStillComing" label={wording.label} hint={wording.hint}>
      <RuleSentence
        words={wording.sentence}
        blanks={[{ name: 'reconfirmHoursBefore', label: wording.hours }]}
        note={
          asking && !asking.past ? `${wording.asked(asking.text)} ${wording.rule}` : wording.rule
        }
      />
    </SwitchInput>
  );
}
