import Card from '@mui/material/Card';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { takesRequests } from '@domain/groups/admission';
import { placesBooked, type Group } from '@domain/groups/group';
import type { Attendee } from '@/entities/booking/api/watch-attendee';
import type { Paged } from '@/lib/live/pages';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE } from '@/theme/tokens';

const Count = styled('div')(({ theme }) => ({
  // Counts move to a second row before a word is split.
  flex: '1 1 min-content',
  overflowWrap: 'normal',
  padding: '12px 8px',
  textAlign: 'center',
  // The card's edge hides the lines of the first row and column.
  marginBlockStart: -1,
  marginInlineStart: -1,
  borderBlockStart: HAIRLINE,
  borderInlineStart: HAIRLINE,
  dt: { ...theme.typography.caption, color: theme.vars.palette.text.secondary },
  dd: { ...theme.typography.h2, margin: 0, whiteSpace: 'nowrap' },
  small: { color: theme.vars.palette.text.secondary, fontSize: '1rem' },
}));

/** Guests included. It says "12+" while a part of the list is not loaded. */
function ticked(booked: Paged<Attendee> | undefined, tick: 'checkedInAt' | 'paidAt'): string {
  if (!booked) return '–';
  const places = booked.items.reduce((sum, each) => sum + (each[tick] ? each.places : 0), 0);
  return `${places}${booked.showMore ? '+' : ''}`;
}

/** More than this take two rows on a phone. */
const IN_ONE_ROW = 4;

export function AttendeeCounts({
  group,
  booked,
}: {
  group: Group;
  booked: Paged<Attendee> | undefined;
}): ReactNode {
  const { t } = useLanguage();
  const others = [
    { name: 'confirming', value: group.mailHeldCount, shown: group.mailHeldCount > 0 },
    { name: 'checkedIn', value: ticked(booked, 'checkedInAt'), shown: true },
    { name: 'paid', value: ticked(booked, 'paidAt'), shown: group.price !== '' },
    { name: 'waiting', value: group.waitlistCount, shown: true },
    { name: 'asking', value: group.requestCount, shown: takesRequests(group) },
  ] as const;
  const counts = others.filter(({ shown }) => shown);
  const twoRows = { '> div': { flexBasis: { xs: '30%', sm: 'auto' } } };

  return (
    <Card
      component="dl"
      sx={{ display: 'flex', flexWrap: 'wrap', ...(1 + counts.length > IN_ONE_ROW && twoRows) }}
    >
      <Count>
        <dt>{t('manage.counts.booked')}</dt>
        <dd>
          {placesBooked(group)}
          <small>/{group.maxMembers}</small>
        </dd>
      </Count>
      {counts.map(({ name, value }) => (
        <Count key={name}>
          <dt>{t(`manage.counts.${name}`)}</dt>
          <dd>{value}</dd>
        </Count>
      ))}
    </Card>
  );
}
