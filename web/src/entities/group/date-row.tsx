import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { styled } from '@mui/material/styles';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import { isActive, type Booking } from '@domain/bookings/booking';
import { groupStatus, placesLeft, type Group } from '@domain/groups/group';
import { AdmissionBadge } from './admission-badge';
import { availabilityOf } from './availability';
import { GroupCover } from './group-cover';
import { PlacesMeter } from './places-meter';
import { StatusBadge } from './status-badge';
import { viewerTime } from './viewer-time';
import { VisibilityBadge } from './visibility-badge';
import { paths } from '@/lib/paths';
import { useViewerTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { FLOATING_SHADOW, HAIRLINE, HUES, RADIUS } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { lineClamp } from '@/ui/line-clamp';

const Row = styled('li')(({ theme }) => ({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 14,
  padding: '12px 12px 12px 16px',
  border: HAIRLINE,
  borderRadius: RADIUS.surface,
  backgroundColor: theme.vars.palette.background.paper,
  transition: 'box-shadow 200ms',
  '@media (hover: hover)': { '&:hover': { boxShadow: FLOATING_SHADOW } },
  'h4 a': { color: 'inherit', textDecoration: 'none' },
  // The title's link covers the whole row.
  'h4 a::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1 },
}));

const OWN_HUES = { booked: HUES.good, waitlisted: HUES.pending, requested: HUES.info };

interface Props {
  group: Group;
  /** The viewer's own. */
  booking: Booking | undefined;
  now: Date;
  /** Whether the viewer may open its door list. */
  keepsDoor: boolean;
}

export function DateRow({ group, booking, now, keepsDoor }: Props): ReactNode {
  const { t, format } = useLanguage();
  const nameId = useId();
  const { startsAt, timeZone, visibility } = group;
  const status = groupStatus(group, now);
  const availability = availabilityOf(group, now);
  const full = availability === 'first-come' && placesLeft(group) === 0;
  const ownTime = viewerTime(group, useViewerTimeZone(), format);
  const start = t('clubPage.dates.time', {
    time: format.time(startsAt, timeZone),
    zone: format.zone(timeZone),
  });

  return (
    <Row>
      <Box sx={{ display: 'grid', flex: 1, gridTemplateColumns: '100%', gap: 0.25, minWidth: 0 }}>
        <Typography variant="caption" color="textSecondary">
          {start}
          {ownTime && ` · ${t('group.yourTime', { time: ownTime })}`}
        </Typography>
        <Typography variant="h5" component="h4" id={nameId} dir="auto" sx={lineClamp(2)}>
          <Link to={paths.group(group.id)}>{group.groupName}</Link>
        </Typography>
        <Typography variant="body2" color="textSecondary" dir="auto" noWrap>
          {group.meetingType === 'online' ? t('group.online') : group.location}
        </Typography>
        {group.price && (
          <Typography variant="body2" dir="auto" noWrap>
            {group.price}
          </Typography>
        )}
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            gap: '6px 12px',
            mt: 0.25,
          }}
        >
          <Box sx={{ minWidth: '6.5rem' }}>
            <PlacesMeter group={group} availability={availability} announce={false} />
          </Box>
          {isActive(booking) && !group.calledOff ? (
            <Badge hue={OWN_HUES[booking.status]}>
              {t(`clubPage.dates.own.${booking.status}`)}
            </Badge>
          ) : (
            full && <Badge>{t('clubPage.dates.waitlist', { count: group.waitlistCount })}</Badge>
          )}
          {(status === 'happening' || status === 'called-off') && <StatusBadge status={status} />}
          {status === 'upcoming' && !isActive(booking) && (
            <AdmissionBadge admission={group.admission} />
          )}
          <VisibilityBadge visibility={visibility} />
        </Box>
      </Box>
      <Box sx={{ display: 'grid', flexShrink: 0, justifyItems: 'center' }}>
        <Box sx={{ width: { xs: 72, sm: 88 }, aspectRatio: '1', borderRadius: RADIUS.control }}>
          <GroupCover group={group} variant="thumbnail" />
        </Box>
        {keepsDoor && !group.calledOff && (
          <Button
            component={Link}
            to={paths.manageGroup(group.id)}
            size="small"
            aria-describedby={nameId}
            sx={{ zIndex: 2, mb: -1, px: 0.75 }}
          >
            {t('clubPage.dates.doorList')}
          </Button>
        )}
      </Box>
    </Row>
  );
}
