import { styled } from '@mui/material/styles';
import { Banknote, Clock, MapPin, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';

const Line = styled('p')(({ theme }) => ({
  ...theme.typography.caption,
  display: 'flex',
  alignItems: 'center',
  gap: 8,
  margin: 0,
  color: theme.vars.palette.text.secondary,
  // As wide as the avatar in the line below.
  svg: { width: 22 },
  span: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
}));

/** Two short lines for a card, and a third for a price. */
export function WhenAndWhere({ group }: { group: Group }): ReactNode {
  const { t, format } = useLanguage();
  const online = group.meetingType === 'online';
  return (
    <>
      <Line>
        <Clock size={16} />
        <span>
          {format.time(group.startsAt, group.timeZone)} · {format.zone(group.timeZone)}
        </span>
      </Line>
      <Line>
        {online ? <Video size={16} /> : <MapPin size={16} />}
        <span dir="auto">{online ? t('group.online') : group.location}</span>
      </Line>
      {group.price && (
        <Line>
          <Banknote size={16} />
          <span dir="auto">{group.price}</span>
        </Line>
      )}
    </>
  );
}
