import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { CategoryLabel } from '@/entities/category/category-label';
import { RADIUS } from '@/theme/tokens';
import { lineClamp } from '@/ui/line-clamp';
import { GroupCover, type Pictured } from './group-cover';
import { VisibilityBadge } from './visibility-badge';

/** A group in a row of a table or a list. */
export function GroupSummary({
  group,
  children,
}: {
  group: Pictured & Pick<Group, 'groupName' | 'visibility'>;
  /** A last line. */
  children?: ReactNode;
}): ReactNode {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <Box sx={{ flexShrink: 0, width: 56, height: 56, borderRadius: RADIUS.control }}>
        <GroupCover group={group} variant="thumbnail" />
      </Box>
      <div>
        <Typography variant="h6" component="p" dir="auto" sx={lineClamp(2)}>
          {group.groupName}
        </Typography>
        <CategoryLabel category={group.category} />
        <Box sx={{ mt: 0.5, '&:empty': { display: 'none' } }}>
          <VisibilityBadge visibility={group.visibility} />
        </Box>
        {children}
      </div>
    </Box>
  );
}
