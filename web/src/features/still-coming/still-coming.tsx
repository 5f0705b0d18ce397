import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { groupStatus, type GroupStatus } from '@domain/groups/group';
import { Refusal } from '@domain/refusal';
import { GroupCover } from '@/entities/group/group-cover';
import { MeetingCard } from '@/entities/group/meeting-card';
import { paths } from '@/lib/paths';
import { toastFailure } from '@/lib/toast-failure';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { LinkButton } from '@/ui/link-button';
import { SplitCard } from '@/ui/split-card';
import { answerByLink } from './api/answer-by-link';
import type { AskedBooking, AskedGroup } from './api/get-asked-booking';
import { describeDeadline } from './describe-deadline';

type Outcome =
  | 'asking'
  | 'confirmed'
  | Exclude<GroupStatus, 'upcoming'>
  | Exclude<AskedBooking['status'], 'booked'>;

function outcomeOf({ status, confirmed }: AskedBooking, group: AskedGroup, now: Date): Outcome {
  const meeting = groupStatus(group, now);
  if (meeting !== 'upcoming') return meeting;
  if (status !== 'booked') return status;
  return confirmed ? 'confirmed' : 'asking';
}

interface Props {
  token: string;
  booking: AskedBooking;
  group: AskedGroup;
  /** The booking is no longer as it was loaded. */
  onStale: () => void;
}

/** Waits for a press, because mail scanners open every link. */
export function StillComing({ token, booking, group, onStale }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const [answered, setAnswered] = useState({ over: booking, after: booking });
  const [cancelling, setCancelling] = useState(false);
  const now = useNow();
  // An answer shows until the booking is loaded again.
  const outcome = outcomeOf(answered.over === booking ? answered.after : booking, group, now);

  const answer = useAction(
    async (coming: boolean) => {
      setAnswered({ over: booking, after: await answerByLink(token, booking, coming) });
      setCancelling(false);
    },
    (error) => {
      toastFailure(t('conditions.question.failed'), error);
      if (error instanceof Refusal) onStale();
    },
  );

  const { question, timeZone } = group;
  const canCancel = outcome === 'asking' || outcome === 'confirmed';
  const deadline = outcome === 'asking' && question?.open ? question.answerBy : null;
  const intro = deadline
    ? describeDeadline(deadline, timeZone, now, language)
    : t(`stillComing.outcomes.${outcome}.text`);
  return (
    <SplitCard
      title={t(`stillComing.outcomes.${outcome}.title`)}
      intro={<div role="status">{intro}</div>}
      cover={<GroupCover group={group} variant="banner" eager={false} />}
    >
      <Stack ref={keepFocus} spacing={1.5}>
        <MeetingCard group={group} />
        {outcome === 'asking' ? (
          <Button
            size="large"
            variant="contained"
            loading={answer.busy && !cancelling}
            onClick={() => answer.run(true)}
          >
            {t('conditions.question.yes')}
          </Button>
        ) : (
          <LinkButton {...focusFallback} size="large" to={paths.group(group.id)}>
            {t('stillComing.openGroup')}
          </LinkButton>
        )}
        {canCancel && (
          <Button size="large" variant="outlined" onClick={() => setCancelling(true)}>
            {t('stillComing.no')}
          </Button>
        )}
      </Stack>
      <ConfirmDialog
        open={cancelling && canCancel}
        title={t('bookings.cancel.title')}
        text={t('bookings.cancel.text')}
        confirmLabel={t('bookings.cancel.confirm')}
        busy={answer.busy}
        onConfirm={() => answer.run(false)}
        onClose={() => setCancelling(false)}
      />
    </SplitCard>
  );
}
