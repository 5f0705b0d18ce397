import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { setShown } from './api/set-shown';
import { shownState } from './shown-state';

const ROW = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  px: 2,
  py: 1.5,
  borderRadius: RADIUS.control,
  bgcolor: 'action.hover',
};

/** Whether, and to whom, a member is shown as going, with the way to change that. */
export function ShownChoice({ group, booking }: { group: Group; booking: Booking }): ReactNode {
  const { t } = useLanguage();
  const state = shownState(booking, group);
  const change = useAction(async (shown: boolean) => {
    await setShown(booking, shown);
    toast.success(t(shown ? 'shown.nowShown' : 'shown.nowHidden'), { id: 'shown' });
  }, t('shown.failed'));
  if (!state) return null;

  const audience = t(`shown.audience.${group.clubId ? 'club' : 'group'}`);
  return (
    <Box sx={ROW}>
      <Box sx={{ flex: '1 1 13rem' }}>
        <Typography variant="subtitle2" component="p">
          {t(`shown.title.${state}`)}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {state === 'hidden' ? t('shown.hiddenText') : audience}{' '}
          {state === 'undecided' && t('shown.undecidedText')}
        </Typography>
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          size="small"
          variant="outlined"
          loading={change.busy}
          onClick={() => change.run(!booking.shown)}
        >
          {t(booking.shown ? 'shown.hide' : 'shown.show')}
        </Button>
        {state === 'undecided' && (
          <Button
            size="small"
            variant="outlined"
            disabled={change.busy}
            onClick={() => change.run(false)}
          >
            {t('shown.stayHidden')}
          </Button>
        )}
      </Box>
    </Box>
  );
}
