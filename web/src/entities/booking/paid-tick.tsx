import Checkbox from '@mui/material/Checkbox';
import { styled } from '@mui/material/styles';
import { Square, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE, HAIRLINE, RADIUS, TARGET, tint } from '@/theme/tokens';
import { markPaid } from './api/mark-paid';

const Face = styled('span')(({ theme }) => ({
  ...theme.typography.caption,
  display: 'grid',
  placeItems: 'center',
  alignContent: 'center',
  minWidth: TARGET + 4,
  minHeight: TARGET,
  paddingInline: 6,
  border: HAIRLINE,
  borderRadius: RADIUS.control,
  fontWeight: 600,
  whiteSpace: 'nowrap',
  '.Mui-checked &': { color: tint(ACCENT_HUE, 'ink'), background: tint(ACCENT_HUE, 'wash') },
}));

interface Props {
  booking: Booking;
  name: string;
  disabled?: boolean;
}

/** It has a word, a frame and a colour of its own, so that nobody takes it for the check-in tick. */
export function PaidTick({ booking, name, disabled }: Props): ReactNode {
  const { t } = useLanguage();
  const paid = booking.paidAt !== null;
  const Icon = paid ? SquareCheck : Square;
  const face = (
    <Face aria-hidden>
      <Icon size={18} />
      {t('checkIn.paid.label')}
    </Face>
  );
  return (
    <Checkbox
      icon={face}
      checkedIcon={face}
      checked={paid}
      disabled={disabled}
      onChange={(_, on) => markPaid(booking, on, t)}
      slotProps={{ input: { 'aria-label': t('checkIn.paid.person', { name }) } }}
      sx={{ flexShrink: 0, ml: 1, p: 0, borderRadius: RADIUS.control }}
    />
  );
}
