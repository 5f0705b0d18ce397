import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { styled } from '@mui/material/styles';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import { isActive, type Booking } from '@domain/bookings/booking';
import { groupStatus, placesLeft, type Group } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import { AdmissionBadge } from './admission-badge';
import { availabilityOf } from './availability';
import { GroupCover } from './group-cover';
import { PlacesMeter } from './places-meter';
import { StatusBadge } from './status-badge';
import { viewerTime } from './viewer-time';
import { VisibilityBadge } from './visibility-badge';
import { paths } from '@/lib/paths';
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
  strong: { color: theme.vars.palette.text.primary, fontWeight: 500 },
  'h4 a': { color: 'inherit', textDecoration: 'none' },
  // The title's link covers the whole row.
  'h4 a::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1 },
  '&[data-agenda]': { paddingBlock: 9, '> :first-of-type': { gap: 0 } },
  // Or the rule for all that is below the fold would guess a card's height.
  '&&&[data-below-fold]': { containIntrinsicHeight: 'auto 94px' },
}));

const OWN_HUES = { booked: HUES.good, waitlisted: HUES.pending, requested: HUES.info };

interface Props {
  group: Group;
  /** The viewer's own. */
  booking: Booking | undefined;
  now: Date;
  /** Whether the viewer may open its door list. */
  keepsDoor: boolean;
  viewerTimeZone: string | undefined;
  /** Its city and how far that is, which may be empty. Only an agenda's rows have this. */
  whereabouts?: string;
  belowFold?: boolean;
}

/** By the group's clock, and by the viewer's if that differs. */
function ownClockFirst({ group, viewerTimeZone }: Props, { t, format }: Language): string {
  const { startsAt, timeZone } = group;
  const start = t('clubPage.dates.time', {
    time: format.time(startsAt, timeZone),
    zone: format.zone(timeZone),
  });
  const time = viewerTime(group, viewerTimeZone, format);
  return time ? `${start} · ${t('group.yourTime', { time })}` : start;
}

/** The other way round, to agree with an agenda's days and order. */
function viewerClockFirst({ group, viewerTimeZone }: Props, { t, format }: Language): string {
  const { startsAt } = group;
  const timeZone = viewerTimeZone ?? group.timeZone;
  const time = format.time(startsAt, timeZone);
  const ownTime = viewerTime({ startsAt, timeZone }, group.timeZone, format);
  if (!ownTime) return time;
  return t('agenda.twoClocks', { time, ownTime, zone: format.zone(group.timeZone) });
}

export function DateRow(props: Props): ReactNode {
  const { group, booking, now, keepsDoor, whereabouts, belowFold } = props;
  const language = useLanguage();
  const { t } = language;
  const nameId = useId();
  const inAgenda = whereabouts !== undefined;
  const status = groupStatus(group, now);
  const availability = availabilityOf(group, now);
  const full = availability === 'first-come' && placesLeft(group) === 0;

  return (
    <Row data-agenda={inAgenda || undefined} data-below-fold={belowFold === true || undefined}>
      <Box sx={{ display: 'grid', flex: 1, gridTemplateColumns: '100%', gap: 0.25, minWidth: 0 }}>
        <Typography variant="caption" color="textSecondary" noWrap={inAgenda}>
          {(inAgenda ? viewerClockFirst : ownClockFirst)(props, language)}
          {inAgenda && group.clubId && (
            <>
              {' '}
              · <bdi>{group.userName}</bdi>
            </>
          )}
        </Typography>
        <Typography variant="h5" component="h4" id={nameId} dir="auto" sx={lineClamp(2)}>
          <Link to={paths.group(group.id)}>{group.groupName}</Link>
        </Typography>
        <Typography variant="body2" color="textSecondary" dir="auto" noWrap>
          {whereabouts && (
            <>
              <strong>{whereabouts}</strong> ·{' '}
            </>
          )}
          {group.meetingType === 'online' ? t('group.online') : group.location}
        </Typography>
        {group.price && !inAgenda && (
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
          <VisibilityBadge visibility={group.visibility} />
          {group.price && inAgenda && (
            <Typography
              variant="body2"
              dir="auto"
              noWrap
              sx={{ flex: '1 1 3rem', alignSelf: 'start' }}
            >
              {group.price}
            </Typography>
          )}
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
