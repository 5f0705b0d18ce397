import Alert from '@mui/material/Alert';
import FormControlLabel from '@mui/material/FormControlLabel';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import { useMemo, type ReactNode } from 'react';
import { MAIL_TOPICS, type MailTopic } from '@domain/notices/preferences';
import { useLive } from '@/lib/live/use-live';
import type { Member } from '@/lib/member';
import { toastFailure } from '@/lib/toast-failure';
import { useLanguage } from '@/locales/use-language';
import { RetryNotice } from '@/ui/retry-notice';
import { SettingsCard } from '@/ui/settings-card';
import { SwitchLabel } from '@/ui/switch-label';
import { setMailPreference } from './api/set-mail-preference';
import { watchMailPreferences } from './api/watch-mail-preferences';

export function MailPreferences({ member }: { member: Member }): ReactNode {
  const { t } = useLanguage();
  const { uid } = member;
  const { data, error, retry } = useLive(useMemo(() => watchMailPreferences(uid), [uid]));

  function choose(topic: MailTopic, wanted: boolean): void {
    setMailPreference(uid, topic, wanted).catch((cause: unknown) =>
      toastFailure(t('notices.preferences.notSaved'), cause),
    );
  }

  return (
    <SettingsCard title={t('notices.preferences.title')} intro={t('notices.preferences.intro')}>
      <Stack spacing={2}>
        {!member.emailVerified && (
          <Alert severity="info">{t('notices.preferences.unverified')}</Alert>
        )}
        {error && <RetryNotice text={t('notices.preferences.failed')} onRetry={retry} />}
        {/* The rows do not wait for their switches, or what is below them would jump. */}
        {(data || !error) &&
          MAIL_TOPICS.map((topic) => (
            <FormControlLabel
              key={topic}
              label={
                <SwitchLabel
                  name={t(`notices.preferences.topics.${topic}.name`)}
                  text={t(`notices.preferences.topics.${topic}.text`)}
                />
              }
              labelPlacement="start"
              control={
                data ? (
                  <Switch checked={data[topic]} onChange={(_, on) => choose(topic, on)} />
                ) : (
                  <Skeleton variant="rounded" sx={{ flex: 'none' }}>
                    <Switch />
                  </Skeleton>
                )
              }
              sx={{ justifyContent: 'space-between', gap: 1 }}
            />
          ))}
      </Stack>
    </SettingsCard>
  );
}
