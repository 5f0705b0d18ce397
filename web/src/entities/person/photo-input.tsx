import IconButton from '@mui/material/IconButton';
import InputAdornment from '@mui/material/InputAdornment';
import Stack from '@mui/material/Stack';
import Tooltip from '@mui/material/Tooltip';
import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { PICKED_SIZE, PicturePicker } from '@/entities/picture/picture-picker';
import { usePictureField } from '@/entities/picture/use-picture-field';
import type { PictureUpload } from '@/entities/picture/use-picture-upload';
import { useLanguage } from '@/locales/use-language';
import { TextInput } from '@/ui/form/text-input';
import { AVATAR_PATHS } from './avatars';
import { PersonAvatar } from './person-avatar';
import { pickSiteAvatar } from './site-avatar';

interface Props {
  name: string;
  label: string;
  /** For someone who has no account to upload with yet. */
  holdIn?: PictureUpload;
}

/** A photo, uploaded or by its address, with the site's own avatars for those who have none. */
export function PhotoInput({ name, label, holdIn }: Props): ReactNode {
  const { t } = useLanguage();
  const { address, shown, setAddress } = usePictureField(name);
  const isAvatar = AVATAR_PATHS.some((path) => address === window.location.origin + path);

  function pickAvatar(): void {
    holdIn?.cancel();
    setAddress(pickSiteAvatar(address));
  }

  const shuffle = (
    <InputAdornment position="end">
      <Tooltip title={t('form.anotherAvatar')} placement="top">
        <IconButton edge="end" onClick={pickAvatar}>
          <Shuffle size={20} />
        </IconButton>
      </Tooltip>
    </InputAdornment>
  );
  return (
    <Stack spacing={2.5}>
      <PicturePicker
        kind="face"
        hasPicture={address !== '' && !isAvatar}
        holdIn={holdIn}
        // A photo is required, so an avatar takes the place of one that is removed.
        onChange={(url) => setAddress(url || pickSiteAvatar())}
      >
        <PersonAvatar name="" photo={shown} size={PICKED_SIZE} />
      </PicturePicker>
      <TextInput
        name={name}
        label={label}
        hint={t(holdIn?.state.picture ? 'form.photoHeldHint' : 'form.photoHint')}
        inputMode="url"
        autoComplete="photo"
        end={shuffle}
      />
    </Stack>
  );
}
