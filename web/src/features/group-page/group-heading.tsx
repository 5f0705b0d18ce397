import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Group, GroupStatus } from '@domain/groups/group';
import { CATEGORY_ART } from '@/entities/category/category-art';
import { AdmissionBadge } from '@/entities/group/admission-badge';
import { OrganiserPicture } from '@/entities/group/organiser-picture';
import { StatusBadge } from '@/entities/group/status-badge';
import { VisibilityBadge } from '@/entities/group/visibility-badge';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';

/** Past this many characters, a name is set smaller to leave the first screen to the facts. */
const LONG_NAME = 48;

interface GroupHeadingProps {
  group: Group;
  status: GroupStatus;
  isOrganiser: boolean;
}

export function GroupHeading({ group, status, isOrganiser }: GroupHeadingProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ display: 'grid', gap: 1.5 }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Badge hue={CATEGORY_ART[group.category].hue}>
          {t(`categories.names.${group.category}`)}
        </Badge>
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
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25 }}>
        <OrganiserPicture group={group} size={32} />
        <Typography color="textSecondary">
          {t('group.organiser')}{' '}
          {group.clubId ? (
            <Link
              component={RouterLink}
              to={paths.club(group.clubId)}
              dir="auto"
              sx={{ fontWeight: 600 }}
            >
              {group.userName}
            </Link>
          ) : (
            <Box component="span" dir="auto" sx={{ color: 'text.primary', fontWeight: 600 }}>
              {group.userName}
            </Box>
          )}
        </Typography>
      </Box>
    </Box>
  );
}
