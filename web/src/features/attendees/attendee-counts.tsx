import Card from '@mui/material/Card';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { placesBooked, type Group } from '@domain/groups/group';
import type { Attendee } from '@/entities/booking/api/watch-attendee';
import type { Paged } from '@/lib/live/pages';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE } from '@/theme/tokens';

const Count = styled('div')(({ theme }) => ({
  flex: 'auto',
  padding: '12px 8px',
  textAlign: 'center',
  '& + &': { borderInlineStart: HAIRLINE },
  dt: { ...theme.typography.caption, color: theme.vars.palette.text.secondary },
  dd: { ...theme.typography.h2, margin: 0, whiteSpace: 'nowrap' },
  small: { color: theme.vars.palette.text.secondary, fontSize: '1rem' },
}));

/** Guests included. It says "12+" while a part of the list is not loaded. */
function checkedIn({ items, showMore }: Paged<Attendee>): string {
  const places = items.reduce((sum, each) => sum + (each.checkedInAt ? each.places : 0), 0);
  return `${places}${showMore ? '+' : ''}`;
}

export function AttendeeCounts({
  group,
  booked,
}: {
  group: Group;
  booked: Paged<Attendee> | undefined;
}): ReactNode {
  const { t } = useLanguage();
  return (
    <Card component="dl" sx={{ display: 'flex' }}>
      <Count>
        <dt>{t('manage.counts.booked')}</dt>
        <dd>
          {placesBooked(group)}
          <small>/{group.maxMembers}</small>
        </dd>
      </Count>
      {group.mailHeldCount > 0 && (
        <Count>
          <dt>{t('manage.counts.confirming')}</dt>
          <dd>{group.mailHeldCount}</dd>
        </Count>
      )}
      <Count>
        <dt>{t('manage.counts.checkedIn')}</dt>
        <dd>{booked ? checkedIn(booked) : '–'}</dd>
      </Count>
      <Count>
        <dt>{t('manage.counts.waiting')}</dt>
        <dd>{group.waitlistCount}</dd>
      </Count>
    </Card>
  );
}
