import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { CalendarSync, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { copyLink } from '@/lib/share-link';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { SettingsCard } from '@/ui/settings-card';
import { getFeed } from './api/get-feed';
import { resetFeed } from './api/reset-feed';

/** The address is a secret, so it is neither made nor shown until it is asked for. */
export function CalendarFeed(): ReactNode {
  const { t } = useLanguage();
  const [url, setUrl] = useState<string>();
  const [resetting, setResetting] = useState(false);

  const show = useAction(async () => {
    setUrl((await getFeed()).url);
  }, t('calendar.feed.failed'));
  const reset = useAction(async () => {
    setUrl((await resetFeed()).url);
    setResetting(false);
    toast.success(t('calendar.feed.reset.done'));
  }, t('calendar.feed.reset.failed'));

  return (
    <SettingsCard title={t('calendar.feed.title')} intro={t('calendar.feed.intro')}>
      {url ? (
        <>
          <TextField
            autoFocus
            fullWidth
            label={t('calendar.feed.address')}
            helperText={t('calendar.feed.secret')}
            value={url}
            onFocus={(event) => event.target.select()}
            slotProps={{ htmlInput: { readOnly: true } }}
          />
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2 }}>
            <Button
              variant="contained"
              startIcon={<CalendarSync size={18} />}
              href={url.replace(/^https?:/, 'webcal:')}
            >
              {t('calendar.feed.subscribe')}
            </Button>
            <Button
              variant="outlined"
              startIcon={<Copy size={18} />}
              onClick={() => void copyLink(url, t)}
            >
              {t('calendar.feed.copy')}
            </Button>
            <Button color="error" onClick={() => setResetting(true)}>
              {t('calendar.feed.reset.action')}
            </Button>
          </Box>
        </>
      ) : (
        <Button variant="outlined" loading={show.busy} onClick={show.run}>
          {t('calendar.feed.show')}
        </Button>
      )}
      <ConfirmDialog
        open={resetting}
        title={t('calendar.feed.reset.title')}
        text={t('calendar.feed.reset.text')}
        confirmLabel={t('calendar.feed.reset.confirm')}
        busy={reset.busy}
        onConfirm={reset.run}
        onClose={() => setResetting(false)}
      />
    </SettingsCard>
  );
}
