import Link from '@mui/material/Link';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { formatTime } from '@domain/time/format-english';
import { viewerTime } from '@/entities/group/viewer-time';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { bookingWording } from '@/wording/bookings';
import { meetLinkState, type Standing } from './booking-state';

const wording = bookingWording.access;

interface Props {
  standing: Standing;
  href: string | undefined;
  now: Date;
}

/** The link of an online group, or what stands in for it. */
export function MeetLink({ standing, href, now }: Props): ReactNode {
  const { meetingType, calledOff, startsAt } = standing.group;
  if (meetingType !== 'online' || calledOff) return null;

  const state = meetLinkState(standing, now);
  if (state !== 'join') return <Typography variant="inherit">{wording[state]}</Typography>;
  if (!href) return <Skeleton width={140} />;
  const zone = browserTimeZone();
  return (
    <>
      <Link href={href} target="_blank" rel="noreferrer">
        {wording.join(formatTime(startsAt, zone))}
      </Link>{' '}
      {viewerTime(standing.group, zone) && wording.yourTime}
    </>
  );
}
