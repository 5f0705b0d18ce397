import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Popover from '@mui/material/Popover';
import Typography from '@mui/material/Typography';
import { X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useLivePages } from '@/lib/live/use-live-pages';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { keepFocus } from '@/ui/keep-focus';
import { PagedList } from '@/ui/paged-list';
import { Spinner } from '@/ui/spinner';
import { markAllRead } from './api/mark-all-read';
import { watchNotices } from './api/watch-notices';
import { NoticeItem } from './notice-item';

// It grows downwards as notices arrive, so its height is capped by the room under the header.
const PAPER = { width: 420, maxHeight: 'min(640px, 100dvh - 92px)', p: 1 };

interface Props {
  uid: string;
  anchor: HTMLElement;
  onClose: () => void;
}

export function NoticeList({ uid, anchor, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const notices = useLivePages(useMemo(() => watchNotices(uid), [uid]));
  const [timesMarked, setTimesMarked] = useState(0);
  const markAll = useAction(async () => {
    await markAllRead(uid);
    setTimesMarked(timesMarked + 1);
  }, t('notices.notMarked'));
  const empty = (
    <EmptyState
      picture="bell"
      heading="h3"
      title={t('notices.empty')}
      text={t('notices.emptyText')}
    />
  );

  return (
    <Popover
      open
      anchorEl={anchor}
      onClose={onClose}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      slotProps={{ paper: { role: 'dialog', 'aria-label': t('layout.bell.title'), sx: PAPER } }}
    >
      <Box ref={keepFocus} sx={{ display: 'flex', alignItems: 'center', pl: 1.5 }}>
        <Typography variant="h4" component="h2" sx={{ flex: '1 0 auto' }}>
          {t('layout.bell.title')}
        </Typography>
        {Boolean(notices.data?.items.length) && (
          <Button size="small" loading={markAll.busy} onClick={markAll.run}>
            {t('notices.markAll')}
          </Button>
        )}
        <IconButton aria-label={t('notices.close')} onClick={onClose}>
          <X size={20} />
        </IconButton>
      </Box>
      <PagedList
        list={notices}
        loading={<Spinner />}
        empty={empty}
        failureTitle={t('notices.failed')}
      >
        {(items) => (
          // Drawn afresh once all are read, so that none still says "New".
          <Box key={timesMarked} component="ul" sx={{ display: 'grid', gap: 0.5, m: 0, p: 0 }}>
            {items.map((notice) => (
              <NoticeItem key={notice.id} uid={uid} notice={notice} onFollow={onClose} />
            ))}
          </Box>
        )}
      </PagedList>
    </Popover>
  );
}
