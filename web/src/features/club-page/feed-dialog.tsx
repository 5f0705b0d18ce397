import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogContentText from '@mui/material/DialogContentText';
import DialogTitle from '@mui/material/DialogTitle';
import Skeleton from '@mui/material/Skeleton';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { FeedAddress } from '@/ui/feed-address';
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
        {url && <FeedAddress url={url} hint={t(`clubPage.feed.${kind}Hint`)} />}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {t('clubPage.feed.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
