import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { formatMoment } from '@domain/format-time';
import { PanelButtons, PanelRow } from '@/components/group/panel-parts';
import { useApi } from '@/lib/api/use-api';
import { useAction } from '@/lib/use-action';
import { conditionsWording } from '@/wording/conditions';
import { bookingPath } from './booking-path';
import type { Standing } from './booking-state';

const wording = conditionsWording.question;

/** "Still coming?", with its deadline and the one tap that answers it. */
export function AnswerQuestion({ standing }: { standing: Standing }): ReactNode {
  const { group, booking } = standing;
  const api = useApi();
  const confirm = useAction(async (path: string) => {
    await api('POST', `${path}/confirm`);
    toast.success(wording.thanks);
  }, wording.failed);

  if (!booking || !group.question) return null;
  return (
    <>
      <PanelRow role="alert">
        <Typography variant="h4" component="p" sx={{ mb: 0.25 }}>
          {wording.title}
        </Typography>
        {wording.deadline(formatMoment(group.question.answerBy, group.timeZone))}
      </PanelRow>
      <PanelButtons>
        <Button
          size="large"
          variant="contained"
          loading={confirm.busy}
          onClick={() => confirm.run(bookingPath(booking))}
        >
          {wording.yes}
        </Button>
      </PanelButtons>
    </>
  );
}
