import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { chooseLocale, type LanguageCode } from '@domain/language/choose-locale';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { TARGET } from '@/theme/tokens';
import { RetryNotice } from '@/ui/retry-notice';
import { SettingsCard } from '@/ui/settings-card';
import { setMailLanguage } from './api/set-mail-language';
import { useMailLanguage } from './api/watch-mail-language';
import { LanguageChoices } from './language-choices';
import { LanguageSwitch } from './language-switch';

/** Two choices, because pages follow each browser and mail can follow only one. */
export function LanguageSetting({ uid }: { uid: string }): ReactNode {
  const { t } = useLanguage();
  const { data: mailed, error, retry } = useMailLanguage(uid);
  const choose = useAction(
    (code: LanguageCode) => setMailLanguage(chooseLocale(navigator.languages, code)),
    t('languageSetting.notSaved'),
  );
  return (
    <SettingsCard title={t('layout.language')} intro={t('languageSetting.intro')}>
      <Stack spacing={1.5}>
        <div>
          <Typography component="strong" sx={{ fontWeight: 'bold' }}>
            {t('languageSetting.pages')}
          </Typography>
          <LanguageSwitch label={t('languageSetting.pages')} />
        </div>
        <div>
          <Typography component="strong" sx={{ fontWeight: 'bold' }}>
            {t('languageSetting.mail')}
          </Typography>
          {error ? (
            <RetryNotice text={t('languageSetting.failed')} onRetry={retry} />
          ) : mailed ? (
            <LanguageChoices
              label={t('languageSetting.mail')}
              chosen={mailed}
              onChoose={choose.run}
            />
          ) : (
            <Skeleton width={200} height={TARGET} />
          )}
        </div>
      </Stack>
    </SettingsCard>
  );
}
