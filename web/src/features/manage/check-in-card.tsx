import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import Typography from '@mui/material/Typography';
import {
  CircleCheck,
  CircleDashed,
  CircleX,
  Hourglass,
  RefreshCw,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime } from '@domain/format-time';
import { isActive, type Booking } from '@domain/booking';
import { PersonAvatar } from '@/components/person-avatar';
import { ACCENT_HUE, HUES, tint } from '@/theme/tokens';
import { checkInWording as wording } from '@/wording/check-in';
import type { CheckInResult } from './check-in-result';

const LOOKS: Record<CheckInResult, [hue: number, icon: LucideIcon]> = {
  sending: [ACCENT_HUE, RefreshCw],
  done: [HUES.good, CircleCheck],
  already: [HUES.pending, TriangleAlert],
  out: [ACCENT_HUE, CircleDashed],
  waiting: [HUES.pending, Hourglass],
  unbooked: [HUES.bad, CircleX],
  'called-off': [HUES.bad, CircleX],
};

const CENTRED = { display: 'grid', justifyItems: 'center', gap: 1, p: 3, textAlign: 'center' };

interface Props {
  result: CheckInResult;
  booking: Booking | null;
  timeZone: string;
}

/** The answer at the door, to be read at arm's length. */
export function CheckInCard({ result, booking, timeZone }: Props): ReactNode {
  const [hue, Icon] = LOOKS[result];
  const { title, text } = wording.results[result];
  return (
    <Card role="status">
      <Box sx={{ ...CENTRED, py: 5, color: tint(hue, 'ink'), bgcolor: tint(hue, 'wash') }}>
        <Icon size={72} strokeWidth={1.75} />
        <Typography variant="h1">{title}</Typography>
        <Typography>
          {text || (booking?.checkedInAt && wording.at(formatTime(booking.checkedInAt, timeZone)))}
        </Typography>
      </Box>
      {booking && (
        <Box sx={CENTRED}>
          <PersonAvatar name={booking.userName} photo={booking.userPhoto} size={72} />
          <Typography variant="h2" dir="auto">
            {booking.userName}
          </Typography>
          {isActive(booking) && (
            <Typography variant="subtitle1">{wording.party(booking.places - 1)}</Typography>
          )}
        </Box>
      )}
    </Card>
  );
}
