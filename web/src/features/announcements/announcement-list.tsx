import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { Firestore } from 'firebase/firestore';
import { Megaphone } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import { announcementSchema } from '@domain/groups/announcement';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import { formatStamp } from '@/lib/format-stamp';
import { chainPages } from '@/lib/live/pages';
import { useLive } from '@/lib/live/use-live';
import { Callout } from '@/ui/callout';
import { RetryNotice } from '@/ui/retry-notice';
import { announcementWording as wording } from '@/wording/announcements';

const AT_A_TIME = 3;

function watchAnnouncements(firestore: Firestore, groupId: string, waiting: boolean) {
  const group = DOCUMENTS.group(groupId);
  const readable = waiting
    ? buildQuery(firestore, QUERIES.announcementsToWaiting, { includeWaiting: true }, group)
    : buildQuery(firestore, QUERIES.announcements, {}, group);
  return chainPages(watchPage(readable, announcementSchema, AT_A_TIME));
}

interface Props {
  groupId: string;
  /** Someone who is waiting may read only those that were meant for the line too. */
  waiting: boolean;
}

/** Show it only to an organiser or an active member: the rules refuse anyone else. */
export function AnnouncementList({ groupId, waiting }: Props): ReactNode {
  const firestore = useFirestore();
  const { data, error, retry } = useLive(
    useMemo(() => watchAnnouncements(firestore, groupId, waiting), [firestore, groupId, waiting]),
  );
  if (error) return <RetryNotice text={wording.failed} onRetry={retry} />;
  if (!data?.items.length) return null;

  const more = data.showMore && (
    <Button size="small" variant="outlined" loading={data.loadingMore} onClick={data.showMore}>
      {wording.earlier}
    </Button>
  );
  return (
    <Callout icon={Megaphone} title={wording.title} footer={more}>
      <Box component="ul" aria-label={wording.title} sx={{ display: 'grid', gap: 2, m: 0, p: 0 }}>
        {data.items.map(({ id, text, createdAt }) => (
          <Box component="li" key={id} sx={{ display: 'block' }}>
            <Typography color="textPrimary" dir="auto" sx={{ whiteSpace: 'pre-line' }}>
              {text}
            </Typography>
            <Typography variant="caption">{formatStamp(createdAt)}</Typography>
          </Box>
        ))}
      </Box>
    </Callout>
  );
}
