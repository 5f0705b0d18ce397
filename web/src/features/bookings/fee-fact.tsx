import Button from '@mui/material/Button';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { holdsPlace } from '@domain/bookings/booking';
import { SITE } from '@domain/site';
import { PriceFact } from '@/entities/group/facts';
import { useLanguage } from '@/locales/use-language';
import type { BookedGroup } from './arrange-bookings';

/** On a ticket: the price, and for a member with a place, how to pay it. */
export function FeeFact({
  group,
  booking,
  link,
}: BookedGroup & { link: string | undefined }): ReactNode {
  const { t } = useLanguage();
  const { paidAt } = booking;
  const placed = holdsPlace(booking);
  const host = placed && link && new URL(link).host;
  const site = SITE.name;
  const how = host ? t('gettingIn.fee.link', { host, site }) : t('gettingIn.fee.direct', { site });
  return (
    <PriceFact price={group.price || t('gettingIn.fee.title')}>
      <div style={{ overflowWrap: 'anywhere' }}>
        {paidAt && t('gettingIn.fee.paid')}{' '}
        {placed ? (host || !paidAt) && how : !paidAt && t('gettingIn.fee.notYet')}
      </div>
      {/* It stays once they have paid, as they may add a guest. */}
      {host && (
        <Button
          href={link}
          target="_blank"
          rel="noreferrer"
          size="small"
          variant={paidAt ? 'outlined' : 'contained'}
          endIcon={<ExternalLink size={16} />}
          sx={{ mt: 1 }}
        >
          {t('gettingIn.fee.pay')}
        </Button>
      )}
    </PriceFact>
  );
}
