import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useId, useMemo, type ReactNode } from 'react';
import { filterParams } from '@domain/discover/filters';
import { isUpcoming, type Group } from '@domain/groups/group';
import { useOwnBookings } from '@/entities/booking/api/watch-own-bookings';
import { watchGroups } from '@/entities/group/api/watch-group';
import { DateList } from '@/entities/group/date-list';
import { useRequest } from '@/lib/api/use-request';
import { useLive } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { getMoreDates } from './api/get-more-dates';

/** Where else to go, for someone who has come to a group that is full or over. */
export function MoreDates({ group, now }: { group: Group; now: Date }): ReactNode {
  const { t } = useLanguage();
  const titleId = useId();
  const { id, clubId, cityId } = group;
  const { data: more, error } = useRequest({
    queryKey: ['more-dates', id, clubId, cityId],
    queryFn: () => getMoreDates(group),
  });
  const live = useLive(useMemo(() => (more ? watchGroups(more.ids) : null), [more]));
  const dates = live.data?.filter((date) => isUpcoming(date, now)) ?? [];
  const bookings = useOwnBookings(useMember()?.uid, dates);
  // If they cannot be loaded, the way to Discover is still of use.
  if (!live.data && !error && !live.error) return null;

  const from = more && dates.length > 0 ? more.from : 'none';
  const filters = filterParams({ city: cityId, online: group.meetingType === 'online' });
  const all =
    from === 'club' && clubId ? paths.club(clubId) : `${paths.discover}?${String(filters)}`;
  const nearby = { timeZone: browserTimeZone(), whereabouts: ({ cityName }: Group) => cityName };
  return (
    <section aria-labelledby={titleId}>
      <Typography
        variant="h3"
        component="h2"
        id={titleId}
        sx={{ mb: 1.5, overflowWrap: 'anywhere' }}
      >
        {t(`moreDates.title.${from}`, { club: group.userName, city: group.cityName })}
      </Typography>
      <DateList
        groups={dates}
        bookings={bookings}
        now={now}
        agenda={from === 'city' ? nearby : undefined}
      />
      <Box sx={{ mt: 2 }}>
        <LinkButton to={all} variant="outlined" size="small">
          {t(from === 'club' ? 'moreDates.seeClub' : 'moreDates.discover')}
        </LinkButton>
      </Box>
    </section>
  );
}
