import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Group } from '@domain/groups/group';
import { OrganiserPicture } from '@/entities/group/organiser-picture';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { CLIPPED_INK } from '@/theme/tokens';

const UNDER_TITLE = { display: { xs: 'flex', md: 'none' }, alignItems: 'center', gap: 1.25 };

const UNDER_COVER = {
  display: { xs: 'none', md: 'flex' },
  alignItems: 'center',
  gap: 1.5,
  '& p': { typography: 'body2' },
  '& p > *': { display: 'block', typography: 'h5', ...CLIPPED_INK },
};

/** The organiser or the club: under the title on a phone, and under the cover on a desktop. */
export function OrganisedBy(props: { group: Group; under: 'title' | 'cover' }): ReactNode {
  const { t } = useLanguage();
  const { clubId, userName } = props.group;
  const large = props.under === 'cover';
  return (
    <Box sx={large ? UNDER_COVER : UNDER_TITLE}>
      <OrganiserPicture group={props.group} size={large ? 48 : 32} />
      <Typography color="textSecondary">
        {t('group.organiser')}{' '}
        {clubId ? (
          <Link component={RouterLink} to={paths.club(clubId)} dir="auto">
            {userName}
          </Link>
        ) : (
          <Box component="span" dir="auto" sx={{ color: 'text.primary', fontWeight: 600 }}>
            {userName}
          </Box>
        )}
      </Typography>
    </Box>
  );
}
