import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { hasStarted } from '@domain/groups/group';
import type { SeriesMeeting } from '@domain/series/series';
import { DateTile } from '@/entities/group/date-tile';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';

const List = styled('ol')({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 8,
  margin: 0,
  padding: 0,
  listStyle: 'none',
});

const TileLink = styled(NavLink)(({ theme }) => ({
  display: 'block',
  borderRadius: RADIUS.control,
  color: 'inherit',
  textDecoration: 'none',
  '&:hover > span': { borderColor: theme.vars.palette.text.primary },
  '&[aria-current] > span': {
    borderColor: 'transparent',
    backgroundColor: theme.vars.palette.primary.main,
    '&, small': { color: theme.vars.palette.primary.contrastText },
  },
  '&[data-status="started"]:not([aria-current]) > span': {
    backgroundColor: theme.vars.palette.action.disabledBackground,
    '&, small': { color: theme.vars.palette.text.secondary },
  },
  '&[data-status="called-off"]': {
    b: { textDecoration: 'line-through' },
    '&:not([aria-current]) > span': {
      borderStyle: 'dashed',
      backgroundColor: 'transparent',
      '&, small': { color: theme.vars.palette.text.secondary },
    },
  },
}));

interface Props {
  meetings: readonly SeriesMeeting[];
  timeZone: string;
  now: Date;
  pathOf: (groupId: string) => string;
  caption?: (meeting: SeriesMeeting) => ReactNode;
}

/** Meetings of a series as date tiles, each leading to a page of that meeting. */
export function DateLinks({ meetings, timeZone, now, pathOf, caption }: Props): ReactNode {
  const { t, format } = useLanguage();
  return (
    <List aria-label={t('series.dates')}>
      {meetings.map((meeting) => {
        const { id, startsAt, calledOff } = meeting;
        const date = format.date(startsAt, timeZone);
        const label = calledOff ? t('series.calledOff', { date }) : date;
        const started = hasStarted({ startsAt }, now) ? 'started' : undefined;
        return (
          <li key={id}>
            <TileLink
              to={pathOf(id)}
              aria-label={label}
              title={label}
              data-status={calledOff ? 'called-off' : started}
            >
              <DateTile group={{ startsAt, timeZone }} />
            </TileLink>
            {caption?.(meeting)}
          </li>
        );
      })}
    </List>
  );
}
