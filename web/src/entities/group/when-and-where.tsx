import { styled } from '@mui/material/styles';
import { Clock, MapPin, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { formatTime, formatZone } from '@domain/time/format-english';
import { groupWording } from '@/wording/group';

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

/** Two short lines for a card. */
export function WhenAndWhere({ group }: { group: Group }): ReactNode {
  const online = group.meetingType === 'online';
  return (
    <>
      <Line>
        <Clock size={16} />
        <span>
          {formatTime(group.startsAt, group.timeZone)} · {formatZone(group.timeZone)}
        </span>
      </Line>
      <Line>
        {online ? <Video size={16} /> : <MapPin size={16} />}
        <span dir="auto">{online ? groupWording.online : group.location}</span>
      </Line>
    </>
  );
}
