import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { groupStatus, type Group } from '@domain/groups/group';
import { GroupCover } from '@/entities/group/group-cover';
import { StatusBadge } from '@/entities/group/status-badge';
import { VisibilityBadge } from '@/entities/group/visibility-badge';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { lineClamp } from '@/ui/line-clamp';

export function ManageHeading({ group }: { group: Group }): ReactNode {
  const { format } = useLanguage();
  const status = groupStatus(group, useNow());
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <Box sx={{ flexShrink: 0, width: 56, height: 56, borderRadius: RADIUS.control }}>
        <GroupCover group={group} variant="thumbnail" eager />
      </Box>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="h2" component="h1" dir="auto" sx={lineClamp(2)}>
          {group.groupName}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {format.moment(group.startsAt, group.timeZone)}{' '}
          {(status === 'happening' || status === 'done') && <StatusBadge status={status} />}{' '}
          <VisibilityBadge visibility={group.visibility} />
        </Typography>
      </Box>
    </Box>
  );
}
