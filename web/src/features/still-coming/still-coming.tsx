import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { formatMoment } from '@domain/format-time';
import type { Group } from '@domain/group';
import { Refusal } from '@domain/refusal';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { GroupSummary } from '@/components/group/group-summary';
import { SplitCard } from '@/components/layout/split-card';
import { LinkButton } from '@/components/link-button';
import { useApi } from '@/lib/api/use-api';
import { paths } from '@/lib/paths';
import { toastFailure } from '@/lib/toast-failure';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { bookingWording } from '@/wording/bookings';
import { conditionsWording } from '@/wording/conditions';
import { stillComingWording as wording } from '@/wording/still-coming';
import { answerPath, outcomeOf, type AskedBooking } from './asked-booking';

const { question: asking } = conditionsWording;
const { cancel } = bookingWording;

interface Props {
  token: string;
  booking: AskedBooking;
  group: Group;
  /** The booking is no longer as it was loaded. */
  onStale: () => void;
}

/** Waits for a press, because mail scanners open every link. */
export function StillComing({ token, booking, group, onStale }: Props): ReactNode {
  const api = useApi();
  const [answered, setAnswered] = useState<Partial<AskedBooking>>({});
  const [cancelling, setCancelling] = useState(false);
  const outcome = outcomeOf({ ...booking, ...answered }, group, useNow());

  const answer = useAction(
    async (coming: boolean) => {
      await api('POST', answerPath(token), { body: { coming } });
      setAnswered(coming ? { confirmed: true } : { status: 'cancelled' });
      setCancelling(false);
    },
    (error) => {
      toastFailure(asking.failed, error);
      if (error instanceof Refusal) onStale();
    },
  );

  const { question, startsAt, timeZone } = group;
  const { title, text } = wording.outcomes[outcome];
  const deadline = outcome === 'asking' && question?.open ? question.answerBy : null;
  const intro = deadline ? asking.deadline(formatMoment(deadline, timeZone)) : text;
  return (
    <SplitCard title={title} intro={<div role="status">{intro}</div>}>
      <Stack spacing={1.5}>
        <Paper sx={{ p: 2 }}>
          <GroupSummary group={group} />
          <Typography variant="body2" sx={{ mt: 1.5 }}>
            {formatMoment(startsAt, timeZone)}
          </Typography>
        </Paper>
        {outcome === 'asking' ? (
          <Button
            size="large"
            variant="contained"
            loading={answer.busy && !cancelling}
            onClick={() => answer.run(true)}
          >
            {asking.yes}
          </Button>
        ) : (
          <LinkButton size="large" to={paths.group(group.id)}>
            {wording.openGroup}
          </LinkButton>
        )}
        {(outcome === 'asking' || outcome === 'confirmed') && (
          <Button size="large" variant="outlined" onClick={() => setCancelling(true)}>
            {wording.no}
          </Button>
        )}
      </Stack>
      <ConfirmDialog
        open={cancelling}
        title={cancel.title}
        text={cancel.text}
        confirmLabel={cancel.confirm}
        busy={answer.busy}
        onConfirm={() => answer.run(false)}
        onClose={() => setCancelling(false)}
      />
    </SplitCard>
  );
}
