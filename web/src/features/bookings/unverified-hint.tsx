import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';

/** The mail that a member with an unverified address would miss. */
export function UnverifiedHint({ waiting }: { waiting: boolean }): ReactNode {
  const { t } = useLanguage();
  if (!useMailEnabled()) return null;
  return (
    <Typography variant="body2" color="textSecondary" sx={{ flexBasis: '100%', mt: 0.5 }}>
      {t(`bookings.unverified.${waiting ? 'waiting' : 'booked'}`)}{' '}
      <Link component={RouterLink} to={paths.profile}>
        {t('bookings.unverified.verify')}
      </Link>
    </Typography>
  );
}
