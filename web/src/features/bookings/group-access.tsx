import Link from '@mui/material/Link';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { useMemo, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import { formatTime } from '@domain/format-time';
import { watchAccess } from '@/lib/firebase/watch-group';
import { useLive } from '@/lib/live/use-live';
import { bookingWording } from '@/wording/bookings';
import { isAdmitted, meetLinkState, type Standing } from './booking-state';
import { RetryNotice } from './retry-notice';

const wording = bookingWording.access;

interface Props {
  standing: Standing;
  now: Date;
}

function MeetLink({ standing, now, href }: Props & { href: string | undefined }): ReactNode {
  const state = meetLinkState(standing, now);
  if (state !== 'join') return <Typography color="textSecondary">{wording[state]}</Typography>;
  if (!href) return <Skeleton width={140} />;
  const { startsAt, timeZone } = standing.group;
  return (
    <Link href={href} target="_blank" rel="noreferrer" sx={{ fontWeight: 600 }}>
      {wording.join(formatTime(startsAt, timeZone))}
    </Link>
  );
}

/** The meeting link and the arrival note, which come with a place and go with it. */
export function GroupAccess({ standing, now }: Props): ReactNode {
  const firestore = useFirestore();
  const { id, meetingType } = standing.group;
  const admitted = isAdmitted(standing);
  const { data, error, retry } = useLive(
    useMemo(() => (admitted ? watchAccess(firestore, id) : null), [admitted, firestore, id]),
  );

  if (error) return <RetryNotice text={wording.failed} onRetry={retry} />;
  return (
    <>
      {meetingType === 'online' && <MeetLink standing={standing} now={now} href={data?.meetLink} />}
      {data?.arrivalNote && (
        <Typography variant="body2" component="div" sx={{ mt: 1 }}>
          <strong>{wording.arrivalNote}</strong>
          <Typography variant="inherit" dir="auto" sx={{ whiteSpace: 'pre-line' }}>
            {data.arrivalNote}
          </Typography>
        </Typography>
      )}
    </>
  );
}
