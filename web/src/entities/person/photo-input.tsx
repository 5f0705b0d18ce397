import IconButton from '@mui/material/IconButton';
import InputAdornment from '@mui/material/InputAdornment';
import Tooltip from '@mui/material/Tooltip';
import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useLanguage } from '@/locales/use-language';
import { TextInput } from '@/ui/form/text-input';
import { AVATAR_PATHS } from './avatars';
import { PersonAvatar } from './person-avatar';
import { pickSiteAvatar } from './site-avatar';

/** The address of a photo, with the site's own avatars on offer for those who have none. */
export function PhotoInput({ name, label }: { name: string; label: string }): ReactNode {
  const { t } = useLanguage();
  const { setValue } = useFormContext();
  const address = useWatch<Record<string, string>>({ name });
  // Only our own are previewed: anything else would be fetched at every keystroke.
  const avatar = AVATAR_PATHS.find((path) => address === window.location.origin + path);

  const preview = avatar && (
    <InputAdornment position="start" sx={{ mr: 0 }}>
      <PersonAvatar name="" photo={avatar} size={32} />
    </InputAdornment>
  );
  const shuffle = (
    <InputAdornment position="end">
      <Tooltip title={t('form.anotherAvatar')} placement="top">
        <IconButton
          edge="end"
          onClick={() => setValue(name, pickSiteAvatar(address), { shouldValidate: true })}
        >
          <Shuffle size={20} />
        </IconButton>
      </Tooltip>
    </InputAdornment>
  );
  return (
    <TextInput
      name={name}
      label={label}
      hint={t('form.photoHint')}
      inputMode="url"
      autoComplete="photo"
      start={preview}
      end={shuffle}
    />
  );
}
