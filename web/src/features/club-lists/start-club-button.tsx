import Button from '@mui/material/Button';
import { Plus } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { useMember } from '@/lib/member';
import { useWayBack } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';
import { LinkButton } from '@/ui/link-button';

const StartClubDialog = lazy(async () => ({
  default: (await import('./start-club-dialog')).StartClubDialog,
}));

/** A visitor signs in first, and comes back. */
export function StartClubButton(): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  const wayBack = useWayBack();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const look = {
    variant: 'contained',
    startIcon: <Plus size={18} />,
    children: t('clubs.start.open'),
  } as const;

  if (member === null) return <LinkButton {...look} to={paths.signIn} state={wayBack} />;
  return (
    <>
      <Button {...look} disabled={!member} onClick={() => setOpen(true)} />
      {open && (
        <LazyPart onFailure={close}>
          <StartClubDialog onClose={close} />
        </LazyPart>
      )}
    </>
  );
}
