import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Group } from '@domain/groups/group';
import { markCheckedIn } from '@/entities/booking/api/mark-checked-in';
import { watchAttendee, type Attendee } from '@/entities/booking/api/watch-attendee';
import { isToday } from '@/entities/series/todays-meeting';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { Spinner } from '@/ui/spinner';
import { CheckInCard } from './check-in-card';
import { checkInResult } from './check-in-result';
import { FeeCard } from './fee-card';
import { PlaceToday } from './place-today';

/** The state of a history entry whose scan has been acted on. */
const SCANNED = 'scanned';

interface Props {
  group: Group;
  userId: string;
}

function Door({ group, userId, attendee }: Props & { attendee: Attendee | null }): ReactNode {
  const { t, format } = useLanguage();
  const location = useLocation();
  const navigate = useNavigate();
  const { startsAt, timeZone, calledOff } = group;
  const date = format.date(startsAt, timeZone);
  const today = isToday(group, useNow());
  const [markedHere, setMarkedHere] = useState(!attendee?.checkedInAt);
  const result = checkInResult(attendee, { today, calledOff, markedHere });
  const marked = result === 'done' || result === 'already' || result === 'sending';
  const canToggle = marked || result === 'out';

  function toggle(): void {
    if (attendee) markCheckedIn(attendee, !marked, t);
    setMarkedHere(true);
  }

  // Scanning the code is the whole gesture: at a door there is no hand free for a second one.
  const arrive = useEffectEvent(() => {
    // Back or a reload is not another scan, and must not undo an Undo or tick on a later day.
    if (location.state === SCANNED || (today && !canToggle)) return;
    if (attendee && result === 'out') markCheckedIn(attendee, true, t);
    void navigate(location.pathname, { replace: true, state: SCANNED });
  });
  useEffect(() => arrive(), []);

  return (
    <Stack spacing={2} sx={{ maxWidth: 480, mx: 'auto' }}>
      <CheckInCard result={result} booking={attendee} date={date} />
      {canToggle && attendee && group.price !== '' && (
        <FeeCard price={group.price} attendee={attendee} />
      )}
      {!today && group.seriesId && <PlaceToday group={group} userId={userId} />}
      <LinkButton
        to={paths.manageGroup(group.id)}
        size="large"
        variant={today ? 'contained' : 'outlined'}
      >
        {today ? t('checkIn.list') : t('checkIn.listOf', { date })}
      </LinkButton>
      {canToggle && (
        <Button variant="outlined" size="large" onClick={toggle}>
          {marked ? t('checkIn.undo') : t('checkIn.checkIn')}
        </Button>
      )}
      <Typography variant="body2" color="textSecondary" align="center">
        <strong dir="auto">{group.groupName}</strong>
        <br />
        {format.moment(startsAt, timeZone)}
      </Typography>
    </Stack>
  );
}

/** What a member's QR code opens. For an organiser of the group. */
export function CheckIn({ group, userId }: Props): ReactNode {
  const { t } = useLanguage();
  const groupId = group.id;
  const { data, error, retry } = useLive(
    useMemo(() => watchAttendee({ groupId, userId }), [groupId, userId]),
  );
  if (error)
    return (
      <LoadFailure heading="h1" title={t('checkIn.loadFailed')} error={error} onRetry={retry} />
    );
  return data === undefined ? <Spinner /> : <Door group={group} userId={userId} attendee={data} />;
}
