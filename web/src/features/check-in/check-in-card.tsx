import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import Typography from '@mui/material/Typography';
import {
  CalendarX,
  CircleCheck,
  CircleDashed,
  CircleX,
  Hourglass,
  RefreshCw,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isActive, type Booking } from '@domain/bookings/booking';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE, HUES, tint, type Hue } from '@/theme/tokens';
import type { CheckInResult } from './check-in-result';

const LOOKS: Record<CheckInResult, [hue: Hue, icon: LucideIcon]> = {
  sending: [ACCENT_HUE, RefreshCw],
  done: [HUES.good, CircleCheck],
  already: [HUES.pending, TriangleAlert],
  out: [ACCENT_HUE, CircleDashed],
  waiting: [HUES.pending, Hourglass],
  requested: [HUES.pending, Hourglass],
  declined: [HUES.bad, CircleX],
  lapsed: [HUES.bad, CircleX],
  'turned-away': [HUES.bad, CircleX],
  unbooked: [HUES.bad, CircleX],
  'other-date': [HUES.pending, CalendarX],
  'called-off': [HUES.bad, CircleX],
};

const CENTRED = { display: 'grid', justifyItems: 'center', gap: 1, p: 3, textAlign: 'center' };

interface Props {
  result: CheckInResult;
  booking: Booking | null;
  /** The date that the code is for. */
  date: string;
}

/** The answer at the door, to be read at arm's length. */
export function CheckInCard({ result, booking, date }: Props): ReactNode {
  const { t, format } = useLanguage();
  const [hue, Icon] = LOOKS[result];
  const otherDate = result === 'other-date';

  function explanation(): ReactNode {
    if (otherDate) return t('checkIn.otherDate', { date });
    if (result !== 'done' && result !== 'already') return t(`checkIn.results.${result}.text`);
    const at = booking?.checkedInAt;
    return at && t('checkIn.at', { time: format.time(at, browserTimeZone()) });
  }

  return (
    <Card role="status">
      <Box sx={{ ...CENTRED, py: 5, color: tint(hue, 'ink'), bgcolor: tint(hue, 'wash') }}>
        <Icon size={72} strokeWidth={1.75} />
        <Typography variant="h1">{t(`checkIn.results.${result}.title`)}</Typography>
        <Typography>{explanation()}</Typography>
      </Box>
      {booking && (
        <Box sx={CENTRED}>
          <PersonAvatar name={booking.userName} photo={booking.userPhoto} size={72} />
          <Typography variant="h2" dir="auto">
            {booking.userName}
          </Typography>
          {isActive(booking) && !otherDate && (
            <Typography variant="subtitle1">
              {t('checkIn.party', { guests: booking.places - 1 })}
            </Typography>
          )}
        </Box>
      )}
    </Card>
  );
}
