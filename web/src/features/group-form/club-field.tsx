import Alert from '@mui/material/Alert';
import { useEffect, useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { ORGANISER_ROLES } from '@domain/clubs/membership';
import type { Group } from '@domain/groups/group';
import { useClubsInRole } from '@/entities/club/api/watch-clubs-in-role';
import { useLanguage } from '@/locales/use-language';
import { TextInput } from '@/ui/form/text-input';
import { RetryNotice } from '@/ui/retry-notice';
import type { GroupDraft } from './group-draft';

/** A choice of club for a group that has none. Someone who organises no club sees nothing. */
export function ClubField({ group }: { group: Group | undefined }): ReactNode {
  const { t } = useLanguage();
  const { setValue } = useFormContext<GroupDraft>();
  const clubId = useWatch<GroupDraft, 'clubId'>({ name: 'clubId' });
  const { data: clubs, error, retry } = useClubsInRole(ORGANISER_ROLES);

  const notMine = clubId !== '' && clubs?.every(({ id }) => id !== clubId);
  const [dropped, setDropped] = useState(false);
  if (notMine && !dropped) setDropped(true);
  useEffect(() => {
    if (notMine) setValue('clubId', '');
  }, [notMine, setValue]);

  if (error) return clubId && <RetryNotice text={t('audienceForm.failed')} onRetry={retry} />;

  const hint =
    group && clubId
      ? t(`audienceForm.moveHint.${group.seriesId ? 'series' : 'group'}`)
      : t('audienceForm.clubHint');
  return (
    <>
      {dropped && !clubId && <Alert severity="warning">{t('audienceForm.notYours')}</Alert>}
      {(clubs ? clubs.length > 0 : clubId) && (
        <TextInput name="clubId" label={t('audienceForm.club')} hint={hint} optional>
          <option value="">{t('audienceForm.noClub')}</option>
          {(clubs ?? [{ id: clubId, name: t('audienceForm.loading') }]).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </TextInput>
      )}
    </>
  );
}
