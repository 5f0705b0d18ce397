import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { categoryName } from '@domain/groups/category-name';
import type { Group, GroupStatus } from '@domain/groups/group';
import { categoryArt } from '@/entities/category/category-art';
import { AdmissionBadge } from '@/entities/group/admission-badge';
import { StatusBadge } from '@/entities/group/status-badge';
import { VisibilityBadge } from '@/entities/group/visibility-badge';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { OrganisedBy } from './organised-by';

/** Past this many characters, a name is set smaller to leave the first screen to the facts. */
const LONG_NAME = 48;

const BADGES = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1,
  // The page's tint may be a badge's very colour.
  '> *': { boxShadow: 'inset 0 0 0 1px color-mix(in srgb, currentColor 16%, transparent)' },
  // An operator's category may be wider than a phone.
  '> span': { whiteSpace: 'normal' },
};

interface GroupHeadingProps {
  group: Group;
  status: GroupStatus;
  isOrganiser: boolean;
}

export function GroupHeading({ group, status, isOrganiser }: GroupHeadingProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ display: 'grid', gap: 1.5 }}>
      <Box sx={BADGES}>
        <Badge hue={categoryArt(group.category).hue}>{categoryName(group.category, t)}</Badge>
        <StatusBadge
          status={status}
          label={status === 'done' ? t('group.alreadyDone') : undefined}
        />
        {group.seriesId && <Badge>{t('group.repeats')}</Badge>}
        <AdmissionBadge admission={group.admission} />
        <VisibilityBadge visibility={group.visibility} />
        {isOrganiser && <Badge hue={ACCENT_HUE}>{t('group.yourGroup')}</Badge>}
      </Box>
      <Typography
        variant={group.groupName.length > LONG_NAME ? 'h2' : 'h1'}
        component="h1"
        dir="auto"
      >
        {group.groupName}
      </Typography>
      <OrganisedBy group={group} under="title" />
    </Box>
  );
}
