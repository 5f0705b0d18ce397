import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { PanelButtons, PanelRow } from '@/entities/group/panel-parts';
import { useLanguage } from '@/locales/use-language';
import { useConfirm } from './api/confirm-booking';
import { describeDeadline } from './describe-deadline';

interface Props {
  group: Group;
  booking: Booking;
  now: Date;
}

/** "Still coming?", with its deadline and the one tap that answers it. */
export function AnswerQuestion({ group, booking, now }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const confirm = useConfirm(booking, group);
  if (!group.question) return null;
  return (
    <>
      <PanelRow role="alert">
        <Typography variant="h4" component="p" sx={{ mb: 0.25 }}>
          {t('conditions.question.title')}
        </Typography>
        {describeDeadline(group.question.answerBy, group.timeZone, now, language)}
      </PanelRow>
      <PanelButtons>
        <Button size="large" variant="contained" loading={confirm.busy} onClick={confirm.run}>
          {t('conditions.question.yes')}
        </Button>
      </PanelButtons>
    </>
  );
}
