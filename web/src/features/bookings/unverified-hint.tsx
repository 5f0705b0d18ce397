import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import type { TicketKind } from './booking-state';

/** The mail that a member with an unverified address would miss. */
export function UnverifiedHint({ kind }: { kind: TicketKind }): ReactNode {
  const { t } = useLanguage();
  if (!useMailEnabled()) return null;
  return (
    <Typography variant="body2" color="textSecondary" sx={{ flexBasis: '100%', mt: 0.5 }}>
      {t(`bookings.unverified.${kind}`)}{' '}
      <Link component={RouterLink} to={paths.profile}>
        {t('bookings.unverified.verify')}
      </Link>
    </Typography>
  );
}
