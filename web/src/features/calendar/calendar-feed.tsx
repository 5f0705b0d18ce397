import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { CalendarSync, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { copyLink } from '@/lib/share-link';
import { useAction } from '@/lib/use-action';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { SettingsCard } from '@/ui/settings-card';
import { calendarWording } from '@/wording/calendar';
import { getFeed } from './api/get-feed';
import { resetFeed } from './api/reset-feed';

const wording = calendarWording.feed;

/** The address is a secret, so it is neither made nor shown until it is asked for. */
export function CalendarFeed(): ReactNode {
  const [url, setUrl] = useState<string>();
  const [resetting, setResetting] = useState(false);

  const show = useAction(async () => {
    setUrl((await getFeed()).url);
  }, wording.failed);
  const reset = useAction(async () => {
    setUrl((await resetFeed()).url);
    setResetting(false);
    toast.success(wording.reset.done);
  }, wording.reset.failed);

  return (
    <SettingsCard title={wording.title} intro={wording.intro}>
      {url ? (
        <>
          <TextField
            autoFocus
            fullWidth
            label={wording.address}
            helperText={wording.secret}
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
              {wording.subscribe}
            </Button>
            <Button
              variant="outlined"
              startIcon={<Copy size={18} />}
              onClick={() => void copyLink(url)}
            >
              {wording.copy}
            </Button>
            <Button color="error" onClick={() => setResetting(true)}>
              {wording.reset.action}
            </Button>
          </Box>
        </>
      ) : (
        <Button variant="outlined" loading={show.busy} onClick={show.run}>
          {wording.show}
        </Button>
      )}
      <ConfirmDialog
        open={resetting}
        title={wording.reset.title}
        text={wording.reset.text}
        confirmLabel={wording.reset.confirm}
        busy={reset.busy}
        onConfirm={reset.run}
        onClose={() => setResetting(false)}
      />
    </SettingsCard>
  );
}
