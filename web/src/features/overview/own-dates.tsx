import type { ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { DateList } from '@/entities/group/date-list';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Titled } from '@/ui/titled';

interface Props {
  hosted: Group[];
  /** Those after the next ticket. */
  booked: { group: Group; booking: Booking }[];
  now: Date;
}

/** The dates that someone is to host, and those that they are to go to. */
export function OwnDates({ hosted, booked, now }: Props): ReactNode {
  const { t } = useLanguage();
  const bookings = booked.map(({ booking }) => booking);
  // A club's organiser may also hold a place, and then one row says both.
  const others = booked
    .map(({ group }) => group)
    .filter(({ id }) => !hosted.some((group) => group.id === id));
  return (
    <>
      {hosted.length > 0 && (
        <Titled title={t('overview.hosting')}>
          <DateList groups={hosted} bookings={bookings} now={now} keepsDoor />
        </Titled>
      )}
      {others.length > 0 && (
        <Titled
          title={t('overview.later')}
          more={{ label: t('overview.seeAll'), to: paths.myBookings }}
        >
          <DateList groups={others} bookings={bookings} now={now} />
        </Titled>
      )}
    </>
  );
}
