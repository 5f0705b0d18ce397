import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Group } from '@domain/groups/group';
import { GroupCover } from '@/entities/group/group-cover';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { lineClamp } from '@/ui/line-clamp';
import { linkCard } from '@/ui/link-card';

/** The group as its guests see it, and the way to its page. */
export function InvitationCard({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  return (
    <Paper sx={{ ...linkCard, p: 1 }}>
      <Box sx={{ aspectRatio: '3 / 2', borderRadius: RADIUS.control }}>
        <GroupCover group={group} />
      </Box>
      <Box sx={{ display: 'grid', gap: 0.5, p: 1.5, pb: 1 }}>
        <Typography variant="body2" color="textSecondary" dir="auto" sx={lineClamp(3)}>
          {group.meetingType === 'online' ? t('group.online') : group.location}
        </Typography>
        <Typography
          component={Link}
          to={paths.group(group.id)}
          variant="subtitle2"
          color="primary"
          sx={{ textDecoration: 'none' }}
        >
          {t('manage.links.invitation')}
        </Typography>
      </Box>
    </Paper>
  );
}
