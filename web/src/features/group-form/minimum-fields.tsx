import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { Group } from '@domain/groups/group';
import { SwitchInput } from '@/ui/form/switch-input';
import { organiseWording } from '@/wording/organise';
import type { GroupDraft } from './group-draft';
import { RuleSentence } from './rule-sentence';
import { useDeadline } from './use-deadline';

const wording = organiseWording.minimum;

export function MinimumFields({ group }: { group: Group | undefined }): ReactNode {
  const deadline = useDeadline('decideHoursBefore');
  const repeats = useWatch<GroupDraft, 'repeat.every'>({ name: 'repeat.every' }) !== '';
  const skipped = deadline?.past && (repeats || group?.seriesId) && !group?.confirmed;
  const note = deadline ? wording.decided(deadline.text) : wording.undated;

  return (
    <SwitchInput name="hasMinimum" label={wording.label} hint={wording.hint}>
      <RuleSentence
        words={wording.sentence}
        blanks={[
          { name: 'minMembers', label: wording.members },
          { name: 'decideHoursBefore', label: wording.hours },
        ]}
        note={skipped ? wording.skipped : note}
      />
    </SwitchInput>
  );
}
