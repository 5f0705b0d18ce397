import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { VISIBILITIES, type Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { TextInput } from '@/ui/form/text-input';
import { ClubField } from './club-field';
import type { GroupDraft } from './group-draft';

/** Whose group it is, and who can see it. */
export function AudienceFields({ group }: { group: Group | undefined }): ReactNode {
  const { t } = useLanguage();
  const { setValue } = useFormContext<GroupDraft>();
  const [clubId, visibility] = useWatch<GroupDraft, ['clubId', 'visibility']>({
    name: ['clubId', 'visibility'],
  });
  const hasClub = Boolean(group?.clubId ?? clubId);
  const offered = VISIBILITIES.filter((one) => hasClub || one !== 'members');

  // What was meant for members must not become public by losing its club.
  useEffect(() => {
    if (!hasClub && visibility === 'members') setValue('visibility', 'link');
  }, [hasClub, visibility, setValue]);

  const effect = t(`clubGroups.form.visibilityHints.${visibility}`);
  return (
    <>
      {!group?.clubId && <ClubField group={group} />}
      <TextInput
        name="visibility"
        label={t('clubGroups.form.visibility')}
        hint={group?.seriesId ? `${effect} ${t('clubGroups.form.wholeSeries')}` : effect}
      >
        {offered.map((one) => (
          <option key={one} value={one}>
            {t(`clubGroups.form.visibilities.${one}`)}
          </option>
        ))}
      </TextInput>
    </>
  );
}
