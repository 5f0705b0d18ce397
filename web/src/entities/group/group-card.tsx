import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useId, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { plainDescription } from '@domain/descriptions/description';
import type { Group, GroupStatus } from '@domain/groups/group';
import { CategoryLabel } from '@/entities/category/category-label';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { lineClamp } from '@/ui/line-clamp';
import { linkCard } from '@/ui/link-card';
import { AdmissionBadge } from './admission-badge';
import type { Availability } from './availability';
import { DateTile } from './date-tile';
import { excerpt } from './excerpt';
import { GroupCover } from './group-cover';
import { OrganiserPicture } from './organiser-picture';
import { PlacesMeter } from './places-meter';
import { StatusBadge } from './status-badge';
import { VisibilityBadge } from './visibility-badge';
import { WhenAndWhere } from './when-and-where';

export interface GroupCardProps {
  group: Group;
  status: GroupStatus;
  availability: Availability;
  heading?: 'h2' | 'h3';
  eager?: boolean;
}

export function GroupCard(props: GroupCardProps): ReactNode {
  const { group, status, availability, heading = 'h2', eager } = props;
  const { t } = useLanguage();
  const nameId = useId();
  // Only the card that has the focus announces its count, or a list would never be quiet.
  const [focused, setFocused] = useState(false);
  return (
    <Paper
      component="article"
      aria-labelledby={nameId}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      sx={{ ...linkCard, display: 'flex', flexDirection: 'column', minWidth: 0, p: 0.75 }}
    >
      <Box sx={{ position: 'relative', aspectRatio: '16 / 10', borderRadius: '11px' }}>
        <GroupCover group={group} eager={eager} />
        <Box
          sx={{
            position: 'absolute',
            inset: '8px 8px auto',
            display: 'flex',
            alignItems: 'flex-start',
            justifyContent: 'space-between',
          }}
        >
          <DateTile group={group} />
          <Box sx={{ display: 'grid', justifyItems: 'end', gap: 0.5 }}>
            <StatusBadge status={status} />
            {group.seriesId && <Badge hue={ACCENT_HUE}>{t('group.repeats')}</Badge>}
            <AdmissionBadge admission={group.admission} />
            <VisibilityBadge visibility={group.visibility} />
          </Box>
        </Box>
      </Box>

      <Box sx={{ display: 'flex', flex: 1, flexDirection: 'column', gap: 0.5, p: 1.25, pt: 1.75 }}>
        <CategoryLabel category={group.category} />
        <Typography variant="h4" component={heading} id={nameId} dir="auto" sx={lineClamp(3)}>
          {group.groupName}
        </Typography>
        <Typography variant="body2" color="textSecondary" dir="auto">
          {excerpt(plainDescription(group))}
        </Typography>

        <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1, mt: 'auto', pt: 1.25 }}>
          <WhenAndWhere group={group} />
          <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <OrganiserPicture group={group} size={22} />
            <Typography variant="caption" color="textSecondary" dir="auto" noWrap>
              {group.userName}
            </Typography>
          </Box>
          <Box
            sx={{
              display: 'grid',
              gridTemplateColumns: '1fr auto',
              alignItems: 'center',
              gap: 2,
              mt: 0.5,
            }}
          >
            <PlacesMeter group={group} availability={availability} announce={focused} />
            <Button
              component={Link}
              to={paths.group(group.id)}
              aria-describedby={nameId}
              variant="outlined"
              size="small"
            >
              {t('group.viewDetails')}
            </Button>
          </Box>
        </Box>
      </Box>
    </Paper>
  );
}
