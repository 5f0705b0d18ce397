import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';

/** The small square that holds a date or an icon. */
export const Tile = styled('span')(({ theme }) => ({
  display: 'grid',
  placeContent: 'center',
  flexShrink: 0,
  width: 52,
  height: 52,
  border: HAIRLINE,
  borderRadius: RADIUS.control,
  backgroundColor: theme.vars.palette.background.paper,
  textAlign: 'center',
  small: {
    color: theme.vars.palette.primary.main,
    fontSize: '0.6875rem',
    fontWeight: 700,
    letterSpacing: '0.06em',
    lineHeight: 1.3,
    textTransform: 'uppercase',
  },
  b: { ...theme.typography.h3, lineHeight: 1 },
}));

export function DateTile({ group }: { group: Pick<Group, 'startsAt' | 'timeZone'> }): ReactNode {
  const { format } = useLanguage();
  const { month, day } = format.tile(group.startsAt, group.timeZone);
  return (
    <Tile>
      <small>{month}</small> <b>{day}</b>
    </Tile>
  );
}
