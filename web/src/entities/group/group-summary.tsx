import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Group } from '@domain/groups/group';
import { CategoryLabel } from '@/entities/category/category-label';
import { paths } from '@/lib/paths';
import { RADIUS } from '@/theme/tokens';
import { lineClamp } from '@/ui/line-clamp';
import { GroupCover, type Pictured } from './group-cover';
import { VisibilityBadge } from './visibility-badge';

const FRAME = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  'p > a': { color: 'inherit', textDecoration: 'none', '&:hover': { textDecoration: 'underline' } },
  // The link covers the picture too, and a button lies over it.
  'p > a::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1 },
  '.MuiButton-root': { zIndex: 2 },
};

/** A group in a row of a table or a list. */
export function GroupSummary({
  group,
  linked = false,
  children,
}: {
  group: Pictured & Pick<Group, 'groupName' | 'visibility'>;
  /** Whether its cover and name lead to its page. */
  linked?: boolean;
  /** A last line. */
  children?: ReactNode;
}): ReactNode {
  return (
    <Box sx={FRAME}>
      <Box sx={{ flexShrink: 0, width: 56, height: 56, borderRadius: RADIUS.control }}>
        <GroupCover group={group} variant="thumbnail" />
      </Box>
      <div>
        <Typography variant="h6" component="p" dir="auto" sx={lineClamp(2)}>
          {linked ? <Link to={paths.group(group.id)}>{group.groupName}</Link> : group.groupName}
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
