import Button from '@mui/material/Button';
import { Check, ChevronDown } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useSearchParams } from 'react-router';
import type { Club } from '@domain/clubs/club';
import type { Membership } from '@domain/clubs/membership';
import { deleteMembership } from '@/entities/club/api/delete-membership';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';

const MembershipDialog = lazy(async () => ({
  default: (await import('./membership-dialog')).MembershipDialog,
}));

function WithdrawButton({ clubId, userId }: Membership): ReactNode {
  const { t } = useLanguage();
  const withdraw = useAction(async () => {
    await deleteMembership(clubId, userId);
    toast.success(t('clubPage.withdraw.done'));
  }, t('clubPage.withdraw.failed'));

  return (
    <Button variant="outlined" loading={withdraw.busy} onClick={withdraw.run}>
      {t('clubPage.withdraw.open')}
    </Button>
  );
}

/** Where the viewer stands with the club, as a button that leads to what they can do about it. */
export function OwnMembership({
  club,
  membership,
}: {
  club: Club;
  membership: Membership;
}): ReactNode {
  const { t } = useLanguage();
  const [params, setParams] = useSearchParams();
  // The footer of the club's mail links here, to the news switch.
  const linked = params.has('membership');
  const [open, setOpen] = useState(false);
  const close = () => {
    setOpen(false);
    if (linked) setParams({}, { replace: true });
  };
  const { role } = membership;
  if (role === 'banned') return null;
  if (role === 'applicant') return <WithdrawButton {...membership} />;

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Check size={18} />}
        endIcon={<ChevronDown size={18} />}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t(`clubPage.membership.as.${role}`)}
      </Button>
      {(open || linked) && (
        <LazyPart onFailure={close}>
          <MembershipDialog club={club} membership={membership} onClose={close} />
        </LazyPart>
      )}
    </>
  );
}
