import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { askedVisibility } from '@domain/clubs/home';
import { VISIBILITIES, type Group } from '@domain/groups/group';
import { useClub } from '@/entities/club/api/watch-club';
import { describeAudience } from '@/entities/club/describe-audience';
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
  const homeId = group?.clubId ?? clubId;
  const hasClub = homeId !== '';
  const shownToClub = hasClub && visibility !== 'public';
  const club = useClub(shownToClub ? homeId : null).data;
  const offered = VISIBILITIES.filter((one) => hasClub || one !== 'members');

  // What was meant for members must not become public by losing its club.
  useEffect(() => {
    if (!hasClub && visibility === 'members') setValue('visibility', 'link');
  }, [hasClub, visibility, setValue]);

  const widens =
    group && VISIBILITIES.indexOf(visibility) < VISIBILITIES.indexOf(askedVisibility(group));
  const waits = group?.awaitsApproval && visibility === 'public';
  const hints = [
    t(waits ? 'approval.brief' : `audienceForm.visibilityHints.${visibility}`),
    widens && t('audienceForm.opensConversation'),
    shownToClub && describeAudience(club, group?.clubId === null, t),
    group?.seriesId && t('audienceForm.wholeSeries'),
  ];
  return (
    <>
      {!group?.clubId && <ClubField group={group} />}
      <TextInput
        name="visibility"
        label={t('audienceForm.visibility')}
        hint={hints.filter(Boolean).join(' ')}
      >
        {offered.map((one) => (
          <option key={one} value={one}>
            {t(`audienceForm.visibilities.${one}`)}
          </option>
        ))}
      </TextInput>
    </>
  );
}
