import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { PUBLISHERS } from '@domain/moderation/publishing';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { RetryNotice } from '@/ui/retry-notice';
import { SettingsCard } from '@/ui/settings-card';
import { useSettings, type Settings } from './api/get-settings';
import { saveSettings } from './api/save-settings';

function PublishersForm({ settings }: { settings: Settings }): ReactNode {
  const { t } = useLanguage();
  const form = useForm({ defaultValues: settings });
  const { field } = useController({ control: form.control, name: 'publishers' });

  async function save(chosen: Settings): Promise<void> {
    await saveSettings(chosen);
    toast.success(t('admin.publishing.saved'));
  }

  const submit = (
    <SubmitButton size="medium" sx={{ alignSelf: 'start' }}>
      {t('admin.publishing.save')}
    </SubmitButton>
  );
  return (
    <Form form={form} onSubmit={save} actions={submit}>
      <RadioGroup
        aria-label={t('admin.publishing.title')}
        value={field.value}
        onChange={field.onChange}
        sx={{ gap: 1.5 }}
      >
        {PUBLISHERS.map((one) => (
          <FormControlLabel
            key={one}
            value={one}
            control={<Radio sx={{ mt: -1.25 }} />}
            sx={{ alignItems: 'start', mr: 0 }}
            label={
              <>
                {t(`admin.publishing.choices.${one}`)}{' '}
                <Typography
                  component="span"
                  variant="body2"
                  color="textSecondary"
                  sx={{ display: 'block' }}
                >
                  {t(`admin.publishing.hints.${one}`)}
                </Typography>
              </>
            }
          />
        ))}
      </RadioGroup>
    </Form>
  );
}

export function PublishersSetting(): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = useSettings();
  return (
    <SettingsCard title={t('admin.publishing.title')} intro={t('admin.publishing.text')}>
      {error && <RetryNotice text={t('admin.publishing.failed')} onRetry={retry} />}
      {data ? (
        <PublishersForm settings={data} />
      ) : (
        !error && <Skeleton variant="rounded" height={224} />
      )}
    </SettingsCard>
  );
}
