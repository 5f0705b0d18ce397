import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogContentText from '@mui/material/DialogContentText';
import DialogTitle from '@mui/material/DialogTitle';
import Skeleton from '@mui/material/Skeleton';
import TextField from '@mui/material/TextField';
import { CalendarSync, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyLink } from '@/lib/share-link';
import { useLanguage } from '@/locales/use-language';
import { RetryNotice } from '@/ui/retry-notice';
import { useClubFeed } from './api/get-club-feed';

interface Props {
  clubId: string;
  /** Whether the viewer is a member, whose feed has the private dates too. */
  inside: boolean;
  onClose: () => void;
}

export function FeedDialog({ clubId, inside, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const { data: url, error, retry } = useClubFeed(clubId, inside);
  const kind = inside ? 'member' : 'public';

  return (
    <Dialog open onClose={onClose} maxWidth="xs" fullWidth>
      <DialogTitle>{t('clubPage.feed.open')}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
        <DialogContentText>{t(`clubPage.feed.${kind}`)}</DialogContentText>
        {error && <RetryNotice text={t('clubPage.feed.failed')} onRetry={retry} />}
        {!url && !error && <Skeleton variant="rounded" height={170} />}
        {url && (
          <>
            <TextField
              fullWidth
              label={t('calendar.feed.address')}
              helperText={t(`clubPage.feed.${kind}Hint`)}
              value={url}
              onFocus={(event) => event.target.select()}
              slotProps={{ htmlInput: { readOnly: true } }}
            />
            <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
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
            </Box>
          </>
        )}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {t('clubPage.feed.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
