import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { SwitchInput } from '@/ui/form/switch-input';
import type { GroupDraft } from './group-draft';
import { blank, RuleSentence } from './rule-sentence';
import { useDeadline } from './use-deadline';

export function MinimumFields({ group }: { group: Group | undefined }): ReactNode {
  const { t } = useLanguage();
  const deadline = useDeadline('decideHoursBefore');
  const repeats = useWatch<GroupDraft, 'repeat.every'>({ name: 'repeat.every' }) !== '';
  const admission = useWatch<GroupDraft, 'admission'>({ name: 'admission' });
  const skipped = deadline?.past && (repeats || group?.seriesId) && !group?.confirmed;
  const note = deadline
    ? t('organise.minimum.decided', { moment: deadline.text })
    : t('organise.minimum.undated');
  const requests = admission === 'first-come' ? [] : [t(`organise.minimum.requests.${admission}`)];

  return (
    <SwitchInput
      name="hasMinimum"
      label={t('organise.minimum.label')}
      hint={t('organise.minimum.hint')}
    >
      <RuleSentence
        sentence={t('organise.minimum.sentence', {
          members: blank('minMembers'),
          hours: blank('decideHoursBefore'),
        })}
        labels={{
          minMembers: t('organise.minimum.members'),
          decideHoursBefore: t('organise.minimum.hours'),
        }}
        note={skipped ? t('organise.minimum.skipped') : [note, ...requests].join(' ')}
      />
    </SwitchInput>
  );
}
