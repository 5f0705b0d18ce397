import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { ListChecks } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { hasStarted, placesBooked, type Group } from '@domain/groups/group';
import { GroupCover } from '@/entities/group/group-cover';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE, HUES, RADIUS } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { lineClamp } from '@/ui/line-clamp';
import { LinkButton } from '@/ui/link-button';

const FRAME = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', sm: 'minmax(0, 2fr) minmax(0, 3fr)' },
  gridTemplateRows: { xs: '120px auto', sm: 'auto' },
  mb: 4,
  p: 1,
};

/** What leads the overview on a day when its reader is hosting. */
export function TodaysDoor({ group, now }: { group: Group; now: Date }): ReactNode {
  const { t, format } = useLanguage();
  const nameId = useId();
  const { waitlistCount: waiting, requestCount: asking } = group;
  return (
    <Paper component="section" aria-labelledby={nameId} sx={FRAME}>
      <Box sx={{ borderRadius: RADIUS.control }}>
        <GroupCover group={group} eager />
      </Box>
      <Box sx={{ p: { xs: 1.5, sm: 3 } }}>
        <Badge hue={ACCENT_HUE}>
          {t(hasStarted(group, now) ? 'overview.door.now' : 'overview.door.today')}
        </Badge>
        <Typography id={nameId} variant="h2" dir="auto" sx={{ ...lineClamp(2), my: 1 }}>
          <Link
            component={RouterLink}
            to={paths.group(group.id)}
            color="inherit"
            underline="hover"
            sx={{ fontWeight: 'inherit' }}
          >
            {group.groupName}
          </Link>
        </Typography>
        <Typography color="textSecondary">
          {format.moment(group.startsAt, group.timeZone)}
        </Typography>
        <Typography color="textSecondary" dir="auto" noWrap>
          {group.meetingType === 'online' ? t('group.online') : group.location}
        </Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mt: 2 }}>
          <LinkButton
            to={paths.manageGroup(group.id)}
            startIcon={<ListChecks size={20} />}
            sx={{ width: { xs: '100%', sm: 'auto' } }}
          >
            {t('overview.door.open')}
          </LinkButton>
          <Typography variant="subtitle2" component="p">
            {t('overview.door.booked', { count: placesBooked(group), max: group.maxMembers })}
          </Typography>
          {waiting > 0 && (
            <Badge hue={HUES.pending}>{t('overview.door.waiting', { waiting })}</Badge>
          )}
          {asking > 0 && <Badge hue={HUES.pending}>{t('overview.door.asking', { asking })}</Badge>}
        </Box>
      </Box>
    </Paper>
  );
}
