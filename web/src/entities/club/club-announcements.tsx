import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Megaphone } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import { formatStamp } from '@/lib/format-stamp';
import { useLivePages } from '@/lib/live/use-live-pages';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { RetryNotice } from '@/ui/retry-notice';
import { watchClubAnnouncements } from './api/watch-club-announcements';

const AT_A_TIME = 2;

/** Show it only to a member: the rules refuse anyone else. */
export function ClubAnnouncements({ clubId }: { clubId: string }): ReactNode {
  const { t, format } = useLanguage();
  const firestore = useFirestore();
  const { data, error, retry } = useLivePages(
    useMemo(() => watchClubAnnouncements(firestore, clubId, AT_A_TIME), [firestore, clubId]),
  );
  if (error) return <RetryNotice text={t('announcements.failed')} onRetry={retry} />;
  if (!data?.items.length) return null;

  const title = t('clubPage.announcements.title');
  const more = data.showMore && (
    <Button size="small" variant="outlined" loading={data.loadingMore} onClick={data.showMore}>
      {t('announcements.earlier')}
    </Button>
  );
  return (
    <Callout icon={Megaphone} title={title} footer={more}>
      <Box
        component="ul"
        aria-label={title}
        sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2, m: 0, p: 0 }}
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
