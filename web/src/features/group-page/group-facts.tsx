import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { MapPin, UsersRound, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { endOf, type Group } from '@domain/groups/group';
import { DateTile, Tile } from '@/entities/group/date-tile';
import { viewerTime } from '@/entities/group/viewer-time';
import { useLanguage } from '@/locales/use-language';

export interface GroupFactsProps {
  group: Group;
  /** Undefined until the page runs in a browser. */
  viewerTimeZone: string | undefined;
  /** One line on how to get in: the join link, or what stands in for it. */
  access: ReactNode;
}

/** When, where and how many. */
export function GroupFacts({ group, viewerTimeZone, access }: GroupFactsProps): ReactNode {
  const { t, format } = useLanguage();
  const { startsAt, timeZone } = group;
  const online = group.meetingType === 'online';
  const yourTime = viewerTime(group, viewerTimeZone, format);
  const limits = [
    t('group.maxMembers', { count: group.maxMembers }),
    group.decideAt !== null && t('group.minMembers', { count: group.minMembers }),
    group.maxGuests > 0 && t('group.guestsWelcome'),
    group.verifiedOnly && t('group.verifiedOnly'),
    group.waitlistCount > 0 && t('group.waiting', { count: group.waitlistCount }),
  ];
  return (
    <Box component="ul" sx={{ display: 'grid', gap: 3, m: 0, p: 0 }}>
      <Fact tile={<DateTile group={group} />} title={format.date(startsAt, timeZone)}>
        {format.span(startsAt, endOf(group), timeZone)} ({format.zone(timeZone)}) ·{' '}
        <span style={{ whiteSpace: 'nowrap' }}>{format.duration(group.durationMinutes)}</span>
        {yourTime && (
          // Known only after mounting, so it hangs in the gap below and moves nothing.
          <Box sx={{ height: 0, color: 'primary.main', fontWeight: 600, whiteSpace: 'nowrap' }}>
            {t('group.yourTime', { time: yourTime })}
          </Box>
        )}
      </Fact>
      <Fact
        tile={<Tile>{online ? <Video size={22} /> : <MapPin size={22} />}</Tile>}
        title={online ? t('group.online') : group.location}
      >
        {!online && <div>{t('group.inPerson')}</div>}
        {access}
      </Fact>
      <Fact
        tile={
          <Tile>
            <UsersRound size={22} />
          </Tile>
        }
        title={t('group.alreadyBooked', { count: group.bookedCount })}
      >
        {limits.filter(Boolean).join(' · ')}
      </Fact>
    </Box>
  );
}

function Fact(props: { tile: ReactNode; title: string; children: ReactNode }): ReactNode {
  return (
    <Box component="li" sx={{ display: 'flex', gap: 2 }}>
      <div aria-hidden>{props.tile}</div>
      <Box sx={{ pt: 0.5 }}>
        <Typography variant="subtitle1" dir="auto">
          {props.title}
        </Typography>
        <Typography variant="body2" component="div" color="textSecondary">
          {props.children}
        </Typography>
      </Box>
    </Box>
  );
}
