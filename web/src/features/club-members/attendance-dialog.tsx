import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogContentText from '@mui/material/DialogContentText';
import DialogTitle from '@mui/material/DialogTitle';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { RetryNotice } from '@/ui/retry-notice';
import { Rows } from '@/ui/rows';
import { Note } from '@/ui/section';
import { useAttendance } from './api/get-attendance';
import type { Person } from './member-changes';

interface Props {
  clubId: string;
  person: Person;
  onClose: () => void;
}

export function AttendanceDialog({ clubId, person, onClose }: Props): ReactNode {
  const { t, format } = useLanguage();
  const { data, error, retry } = useAttendance(clubId, person.userId);

  return (
    <Dialog open onClose={onClose} maxWidth="xs" fullWidth>
      <DialogTitle dir="auto">{person.userName}</DialogTitle>
      {/* It takes the focus, so that a long list can be scrolled by keyboard. */}
      <DialogContent tabIndex={0} sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
        <DialogContentText>{t('clubManage.attendance.hint')}</DialogContentText>
        {error && <RetryNotice text={t('clubManage.attendance.failed')} onRetry={retry} />}
        {!data && !error && <Skeleton />}
        {data?.length === 0 && <Note>{t('clubManage.attendance.none')}</Note>}
        {data && data.length > 0 && (
          <Rows>
            {data.map(({ groupId, groupName, startsAt, timeZone, attended }) => (
              <li key={groupId}>
                <Box sx={{ flex: 1, minWidth: 0, mr: 1 }}>
                  <Typography variant="subtitle2" dir="auto">
                    {groupName}
                  </Typography>
                  <Note>{format.date(new Date(startsAt), timeZone)}</Note>
                </Box>
                <Badge hue={attended ? HUES.good : HUES.bad}>
                  {t(attended ? 'clubManage.attendance.attended' : 'clubManage.attendance.missed')}
                </Badge>
              </li>
            ))}
          </Rows>
        )}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {t('clubManage.attendance.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
