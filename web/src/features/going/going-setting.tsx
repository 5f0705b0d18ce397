import FormControlLabel from '@mui/material/FormControlLabel';
import Skeleton from '@mui/material/Skeleton';
import Switch from '@mui/material/Switch';
import type { ReactNode } from 'react';
import { toastFailure } from '@/lib/toast-failure';
import { useLanguage } from '@/locales/use-language';
import { RetryNotice } from '@/ui/retry-notice';
import { SettingsCard } from '@/ui/settings-card';
import { SwitchLabel } from '@/ui/switch-label';
import { setHideWhenGoing } from './api/set-privacy';
import { useHidesWhenGoing } from './api/watch-privacy';

/** Whether a member's new bookings start hidden. */
export function GoingSetting({ uid }: { uid: string }): ReactNode {
  const { t } = useLanguage();
  const { data: hides, error, retry } = useHidesWhenGoing(uid);

  function choose(wanted: boolean): void {
    setHideWhenGoing(uid, wanted).catch((cause: unknown) =>
      toastFailure(t('goingSetting.notSaved'), cause),
    );
  }

  const label = <SwitchLabel name={t('goingSetting.name')} text={t('goingSetting.text')} />;
  const control =
    hides === undefined ? (
      <Skeleton variant="rounded" sx={{ flex: 'none' }}>
        <Switch />
      </Skeleton>
    ) : (
      <Switch checked={hides} onChange={(_, on) => choose(on)} />
    );
  return (
    <SettingsCard title={t('goingSetting.title')} intro={t('goingSetting.intro')}>
      {error ? (
        <RetryNotice text={t('goingSetting.failed')} onRetry={retry} />
      ) : (
        <FormControlLabel
          label={label}
          labelPlacement="start"
          control={control}
          sx={{ display: 'flex', justifyContent: 'space-between', gap: 1, m: 0 }}
        />
      )}
    </SettingsCard>
  );
}
