import Link from '@mui/material/Link';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { viewerTime } from '@/entities/group/viewer-time';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { meetLinkState, type Standing } from './booking-state';

interface Props {
  standing: Standing;
  href: string | undefined;
  now: Date;
}

/** The link of an online group, or what stands in for it. */
export function MeetLink({ standing, href, now }: Props): ReactNode {
  const { t, format } = useLanguage();
  const { meetingType, calledOff, startsAt } = standing.group;
  if (meetingType !== 'online' || calledOff) return null;

  const state = meetLinkState(standing, now);
  if (state !== 'join')
    return <Typography variant="inherit">{t(`bookings.access.${state}`)}</Typography>;
  if (!href) return <Skeleton width={140} />;
  const zone = browserTimeZone();
  return (
    <>
      <Link href={href} target="_blank" rel="noreferrer">
        {t('bookings.access.join', { time: format.time(startsAt, zone) })}
      </Link>{' '}
      {viewerTime(standing.group, zone, format) && t('bookings.access.yourTime')}
    </>
  );
}
