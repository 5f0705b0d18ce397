import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { FeedAddress } from '@/ui/feed-address';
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
        <FeedAddress autoFocus url={url} hint={t('calendar.feed.secret')}>
          <Button color="error" onClick={() => setResetting(true)}>
            {t('calendar.feed.reset.action')}
          </Button>
        </FeedAddress>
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
