import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import type { ActiveStatus } from '@domain/bookings/booking';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import type { MailLink } from './api/get-link';

type Outcome = ActiveStatus | 'joined' | 'applied' | 'signed-in';

/** Longer than a plain success, since it is not what the reader expects. */
const ALREADY_MS = 6_000;

/** Says what a link has done, and leaves its page for good. */
export function useGoOn(link: MailLink): (outcome: Outcome, already?: boolean) => Promise<void> {
  const { t } = useLanguage();
  const navigate = useNavigate();
  const done = {
    booked: t('bookings.booked'),
    waitlisted: t('bookings.line.joined'),
    requested: t('bookings.requested'),
    joined: t('clubs.join.joined', { club: link.club?.name ?? '' }),
    applied: t('clubs.join.asked'),
    'signed-in': t('auth.signIn.done'),
  };

  return async (outcome, already = false) => {
    if (already && outcome !== 'signed-in')
      toast.success(t(`finish.already.${outcome}`), { duration: ALREADY_MS });
    else toast.success(done[outcome]);
    // Without the invitation that `next` may have, which is spent now.
    await navigate(link.club ? paths.club(link.club._id) : link.next, { replace: true });
  };
}
