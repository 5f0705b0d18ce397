import { useMemo, type ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import { EMPTY_LINE, positionInLine } from '@domain/bookings/waiting-line';
import { useLive } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';
import { watchLine } from './api/watch-line';

export function LinePosition({ booking: { groupId, ticket } }: { booking: Booking }): ReactNode {
  const { t } = useLanguage();
  const { data: line } = useLive(useMemo(() => watchLine(groupId), [groupId]));
  const position = positionInLine(line ?? EMPTY_LINE, ticket);
  return position === null ? t('bookings.line.waiting') : t('bookings.line.position', { position });
}
