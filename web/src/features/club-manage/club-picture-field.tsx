import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { ClubPicture } from '@/entities/club/club-picture';
import { PICKED_SIZE, PicturePicker } from '@/entities/picture/picture-picker';
import { usePictureField } from '@/entities/picture/use-picture-field';
import { useLanguage } from '@/locales/use-language';
import { TextInput } from '@/ui/form/text-input';

export function ClubPictureField({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const { address, shown, setAddress } = usePictureField('imageUrl');
  return (
    <>
      <PicturePicker kind="club" hasPicture={address !== ''} onChange={setAddress}>
        <ClubPicture club={{ ...club, imageUrl: shown }} size={PICKED_SIZE} />
      </PicturePicker>
      <TextInput
        name="imageUrl"
        label={t('clubManage.settings.imageUrl')}
        hint={t('clubManage.settings.imageHint')}
        inputMode="url"
        optional
      />
    </>
  );
}
