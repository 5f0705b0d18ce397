import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { hasEnded, hasStarted, type Group } from '@domain/groups/group';
import { GroupCover } from '@/entities/group/group-cover';
import { StatusBadge } from '@/entities/group/status-badge';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { Picture } from '@/ui/art/picture';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { lineClamp } from '@/ui/line-clamp';
import { LinkButton } from '@/ui/link-button';
import { RetryNotice } from '@/ui/retry-notice';
import { watchNextBooking } from './api/watch-next-booking';
import type { BookedGroup } from './arrange-bookings';
import { answerDue } from './booking-state';
import type { QuestionSlot } from './status-cell';
import { Ticket } from './ticket';
import { useAccess } from './use-access';

interface Slots {
  Question: QuestionSlot;
  Calendar: ComponentType<{ group: Group }>;
}

function NoTicket({ why }: { why: 'none' | 'further' }): ReactNode {
  const { t } = useLanguage();
  return (
    <Paper sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 3, p: 3 }}>
      <Picture name="search" size={72} />
      <Box sx={{ flex: '1 1 9rem' }}>
        <Typography variant="h4" component="p">
          {t(`overview.next.${why}.title`)}
        </Typography>
        <Typography color="textSecondary">{t(`overview.next.${why}.text`)}</Typography>
      </Box>
      {why === 'none' ? (
        <LinkButton to={paths.allGroups}>{t('overview.next.find')}</LinkButton>
      ) : (
        <LinkButton to={paths.myBookings}>{t('overview.next.seeAll')}</LinkButton>
      )}
    </Paper>
  );
}

function NamedTicket(props: BookedGroup & Slots & { now: Date }): ReactNode {
  const { group, booking, now, Question, Calendar } = props;
  const access = useAccess({ group, booking, uid: booking.userId, role: null });
  const due = answerDue(booking, group, now);
  const lead = (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
        <Box sx={{ flexShrink: 0, width: 52, height: 52, borderRadius: RADIUS.control }}>
          <GroupCover group={group} variant="thumbnail" eager />
        </Box>
        <div>
          <Typography variant="h3" dir="auto" sx={lineClamp(2)}>
            <Link
              {...focusFallback}
              component={RouterLink}
              to={paths.group(group.id)}
              color="textPrimary"
              sx={{ fontWeight: 'inherit' }}
            >
              {group.groupName}
            </Link>
          </Typography>
          {hasStarted(group, now) && <StatusBadge status="happening" />}
        </div>
      </Box>
      {due && (
        <Typography variant="body2" component="div" color="textSecondary">
          <Question group={group} booking={booking} now={now} due={due} />
        </Typography>
      )}
    </>
  );
  return (
    <Ticket
      group={group}
      booking={booking}
      access={access}
      now={now}
      lead={lead}
      calendar={<Calendar group={group} />}
    />
  );
}

/** The ticket for a member's soonest group. */
export function NextTicket({ uid, ...slots }: Slots & { uid: string }): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  // Asking anew each minute would cost reads, so that waits until the ticket's group has ended.
  const [askedAt, setAskedAt] = useState(now);
  const { data, error, retry } = useLive(
    useMemo(() => watchNextBooking(uid, askedAt), [uid, askedAt]),
  );
  if (typeof data === 'object' && hasEnded(data.group, now) && askedAt < now) setAskedAt(now);

  return (
    <Box ref={keepFocus} sx={{ mb: 3 }}>
      <Typography variant="h3" component="h2" sx={{ mb: 2 }}>
        {t('overview.next.title')}
      </Typography>
      {error && <RetryNotice text={t('overview.next.failed')} onRetry={retry} />}
      {!error && !data && <Skeleton variant="rounded" height={122} />}
      {typeof data === 'string' && <NoTicket why={data} />}
      {typeof data === 'object' && (
        <NamedTicket key={data.group.id} {...data} {...slots} now={now} />
      )}
    </Box>
  );
}
