import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { CalendarSync } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';
import { ShareButton } from '@/ui/share-button';

const FeedDialog = lazy(async () => ({ default: (await import('./feed-dialog')).FeedDialog }));

/** The small buttons for everyone. */
export function ClubTools({ club, inside }: { club: Club; inside: boolean }): ReactNode {
  const { t } = useLanguage();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
      <Button
        variant="outlined"
        size="small"
        startIcon={<CalendarSync size={18} />}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('clubPage.feed.open')}
      </Button>
      <ShareButton title={club.name} path={paths.club(club.id)}>
        {t('share.share')}
      </ShareButton>
      {open && (
        <LazyPart onFailure={close}>
          <FeedDialog clubId={club.id} inside={inside} onClose={close} />
        </LazyPart>
      )}
    </Box>
  );
}
