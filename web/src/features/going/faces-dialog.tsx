import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Face } from '@domain/bookings/going';
import type { Group } from '@domain/groups/group';
import { PersonAvatar } from '@/entities/person/person-avatar';
import type { Paged } from '@/lib/live/pages';
import { useLanguage } from '@/locales/use-language';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { lineClamp } from '@/ui/line-clamp';
import { Note } from '@/ui/section';

const LIST = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 14rem), 1fr))',
  gap: '12px 24px',
  m: 0,
  p: 0,
};

interface Props {
  group: Group;
  faces: Paged<Face>;
  onClose: () => void;
}

/** Everyone who is shown as going, by name. */
export function FacesDialog({ group, faces, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const { items, showMore, loadingMore } = faces;
  const unnamed = group.bookedCount - items.length;
  return (
    <Dialog open onClose={onClose} maxWidth="sm" fullWidth>
      <DialogTitle>{t('going.title')}</DialogTitle>
      {/* It scrolls, so a keyboard must be able to reach it. */}
      <DialogContent
        ref={keepFocus}
        role="group"
        aria-label={t('going.title')}
        tabIndex={0}
        {...focusFallback}
        sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2, outlineOffset: -2 }}
      >
        <Note>{t(`groupPeople.shownTo.${group.clubId ? 'club' : 'group'}`)}</Note>
        <Box component="ul" sx={LIST}>
          {items.map(({ userId, userName, userPhoto }) => (
            <Box
              component="li"
              key={userId}
              sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}
            >
              <PersonAvatar name={userName} photo={userPhoto} />
              <Typography dir="auto" sx={{ fontWeight: 600, lineHeight: 1.3, ...lineClamp(2) }}>
                {userName}
              </Typography>
            </Box>
          ))}
        </Box>
        {showMore ? (
          <Button variant="outlined" loading={loadingMore} onClick={showMore}>
            {t('list.showMore')}
          </Button>
        ) : (
          unnamed > 0 && <Note>{t('going.unnamed', { count: unnamed })}</Note>
        )}
      </DialogContent>
      <DialogActions sx={{ pt: 1.5 }}>
        <Button variant="outlined" onClick={onClose}>
          {t('going.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
