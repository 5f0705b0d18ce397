import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { formatDate } from '@domain/format-time';
import type { SeriesMeeting } from '@domain/series';
import { DateTile } from '@/components/group/date-tile';
import { paths } from '@/lib/paths';
import { RADIUS } from '@/theme/tokens';
import { seriesWording } from '@/wording/series';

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
  '&[data-called-off="true"]': {
    b: { textDecoration: 'line-through' },
    '&:not([aria-current]) > span': {
      borderStyle: 'dashed',
      backgroundColor: 'transparent',
      '&, small': { color: theme.vars.palette.text.secondary },
    },
  },
}));

interface Props {
  meeting: SeriesMeeting;
  timeZone: string;
}

export function DateLink({ meeting: { id, startsAt, calledOff }, timeZone }: Props): ReactNode {
  const date = formatDate(startsAt, timeZone);
  const label = calledOff ? seriesWording.calledOff(date) : date;
  return (
    <TileLink to={paths.group(id)} aria-label={label} title={label} data-called-off={calledOff}>
      <DateTile group={{ startsAt, timeZone }} />
    </TileLink>
  );
}
