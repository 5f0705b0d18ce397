import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatStamp } from '@/lib/format-stamp';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { RetryNotice } from '@/ui/retry-notice';
import { useAnnouncements } from './api/watch-announcements';

const AT_A_TIME = 3;

interface Props {
  groupId: string;
  waiting: boolean;
}

/** Show it only to an organiser or an active member: the rules refuse anyone else. */
export function AnnouncementList({ groupId, waiting }: Props): ReactNode {
  const { t, format } = useLanguage();
  const { data, error, retry } = useAnnouncements(groupId, { waiting, pageSize: AT_A_TIME });
  if (error) return <RetryNotice text={t('announcements.failed')} onRetry={retry} />;
  if (!data?.items.length) return null;

  const more = data.showMore && (
    <Button size="small" variant="outlined" loading={data.loadingMore} onClick={data.showMore}>
      {t('announcements.earlier')}
    </Button>
  );
  return (
    <Callout icon={Megaphone} title={t('announcements.title')} footer={more}>
      <Box
        component="ul"
        aria-label={t('announcements.title')}
        sx={{ display: 'grid', gap: 2, m: 0, p: 0 }}
      >
        {data.items.map(({ id, text, createdAt }) => (
          <Box component="li" key={id} sx={{ display: 'block' }}>
            <Typography color="textPrimary" dir="auto" sx={{ whiteSpace: 'pre-line' }}>
              {text}
            </Typography>
            <Typography variant="caption">{formatStamp(createdAt, format)}</Typography>
          </Box>
        ))}
      </Box>
    </Callout>
  );
}
