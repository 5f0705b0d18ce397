import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { Banknote, MapPin, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { endOf, type Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { DateTile, Tile } from './date-tile';
import { directionsUrl } from './directions';
import { viewerTime } from './viewer-time';

/** One fact of a group, beside its tile. */
export function Fact(props: { tile: ReactNode; title: ReactNode; children: ReactNode }): ReactNode {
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

interface WhenProps {
  group: Group;
  /** Undefined until the page runs in a browser. */
  viewerTimeZone: string | undefined;
  /** Whether it is drawn before that is known. The viewer's time then hangs in the gap below. */
  early?: boolean;
}

export function WhenFact({ group, viewerTimeZone, early }: WhenProps): ReactNode {
  const { t, format } = useLanguage();
  const { startsAt, timeZone } = group;
  const yourTime = viewerTime(group, viewerTimeZone, format);
  return (
    <Fact tile={<DateTile group={group} />} title={format.date(startsAt, timeZone)}>
      {format.span(startsAt, endOf(group), timeZone)} ({format.zone(timeZone)}) ·{' '}
      <span style={{ whiteSpace: 'nowrap' }}>{format.duration(group.durationMinutes)}</span>
      {yourTime && (
        <Box
          sx={{
            height: early ? 0 : 'auto',
            color: 'primary.main',
            fontWeight: 600,
            whiteSpace: 'nowrap',
          }}
        >
          {t('group.yourTime', { time: yourTime })}
        </Box>
      )}
    </Fact>
  );
}

export function PriceFact({ price, children }: { price: string; children: ReactNode }): ReactNode {
  return (
    <Fact
      tile={
        <Tile>
          <Banknote size={22} />
        </Tile>
      }
      title={price}
    >
      {children}
    </Fact>
  );
}

function DirectionsLink({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  return (
    <Link
      href={directionsUrl(group)}
      target="_blank"
      rel="noreferrer"
      color="inherit"
      aria-label={t('group.directionsTo', { location: group.location })}
      // Padding on an inline link makes it a larger target, and moves nothing.
      sx={{ py: 1.5, fontWeight: 'inherit' }}
    >
      {group.location}
    </Link>
  );
}

export function WhereFact({ group, children }: { group: Group; children: ReactNode }): ReactNode {
  const { t } = useLanguage();
  const online = group.meetingType === 'online';
  return (
    <Fact
      tile={<Tile>{online ? <Video size={22} /> : <MapPin size={22} />}</Tile>}
      title={online ? t('group.online') : <DirectionsLink group={group} />}
    >
      {!online && (
        <div>
          {group.cityName ? t('group.inCity', { city: group.cityName }) : t('group.inPerson')}
        </div>
      )}
      {children}
    </Fact>
  );
}
