import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { hasStarted } from '@domain/groups/group';
import type { Translate } from '@domain/language/messages';
import { Refusal } from '@domain/refusal';
import { WAYS_OUT } from '@/entities/booking/ways-out';
import { GroupCover } from '@/entities/group/group-cover';
import { MeetingCard } from '@/entities/group/meeting-card';
import { paths } from '@/lib/paths';
import { toastFailure } from '@/lib/toast-failure';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { LinkButton } from '@/ui/link-button';
import { SplitCard } from '@/ui/split-card';
import { cancelByLink } from './api/cancel-by-link';
import type { LinkedBooking } from './api/get-linked-booking';

function wording({ state, booking }: LinkedBooking, started: boolean, t: Translate) {
  const places = booking?.places ?? 1;
  const party = { places, guests: places - 1 };
  const final = started && t('bookings.cancelEffects.final');
  if (state === 'booked') {
    return { title: t('bookings.cancel.title'), text: [t('bookings.holds', party), final] };
  }
  if (state === 'waitlisted') {
    const text = [t('cancelLink.waiting', party), final || t('bookings.leave.text')];
    return { title: t('bookings.leave.title'), text };
  }
  if (state === 'requested') {
    const text = [t('cancelLink.asking', party), final || t('bookings.withdraw.text')];
    return { title: t('bookings.withdraw.title'), text };
  }
  return {
    title: t(`cancelLink.states.${state}.title`),
    text: [t(`cancelLink.states.${state}.text`)],
  };
}

interface Props {
  token: string;
  linked: LinkedBooking;
  /** The booking is no longer as it was loaded. */
  onStale: () => void;
}

/** Says what would be cancelled and waits for a press, because mail scanners open every link. */
export function CancelByLink({ token, linked, onStale }: Props): ReactNode {
  const { t, format } = useLanguage();
  const now = useNow();
  const [after, setAfter] = useState<LinkedBooking>();
  const shown = after ?? linked;
  const { state, booking } = shown;
  const status =
    linked.state === 'waitlisted' || linked.state === 'requested' ? linked.state : 'booked';
  const action = WAYS_OUT[status];

  const cancel = useAction(
    async (revision: number) => setAfter(await cancelByLink(token, revision)),
    (error) => {
      const changed = error instanceof Refusal && error.code === 'booking-changed';
      toastFailure(t(changed ? 'cancelLink.kept' : `bookings.${action}.failed`), error);
      if (changed) onStale();
    },
  );

  // Cancelling can close a members-only group, which the page must still name.
  const reply = shown.group ?? linked.group;
  const group = reply && { ...reply, id: reply._id, startsAt: new Date(reply.startsAt) };
  const { title, text } =
    status !== 'booked' && state === 'cancelled'
      ? { title: t(`bookings.${action}.done`), text: [t(`cancelLink.left.${status}`)] }
      : wording(shown, group !== undefined && hasStarted(group, now), t);
  const canOpen = group && state !== 'deleted' && (shown.group ?? group.visibility !== 'members');

  return (
    <SplitCard
      title={title}
      intro={<div role="status">{text.filter(Boolean).join(' ')}</div>}
      cover={group && <GroupCover group={group} variant="banner" eager={false} />}
    >
      <Stack ref={keepFocus} spacing={1.5}>
        {group && (
          <MeetingCard group={group}>
            {booking && (
              <Typography variant="body2" color="textSecondary">
                {t(`cancelLink.since.${status}`, {
                  moment: format.dayAndTime(new Date(booking.bookedAt), browserTimeZone()),
                })}
              </Typography>
            )}
          </MeetingCard>
        )}
        {booking && (
          <Button
            size="large"
            variant="contained"
            color="error"
            loading={cancel.busy}
            onClick={() => cancel.run(booking.revision)}
          >
            {t(`bookings.${action}.confirm`)}
          </Button>
        )}
        {canOpen ? (
          <LinkButton {...focusFallback} size="large" variant="outlined" to={paths.group(group.id)}>
            {t(booking ? `cancelLink.keep.${status}` : 'stillComing.openGroup')}
          </LinkButton>
        ) : (
          <LinkButton {...focusFallback} size="large" to={paths.allGroups}>
            {t('cancelLink.findGroup')}
          </LinkButton>
        )}
      </Stack>
    </SplitCard>
  );
}
