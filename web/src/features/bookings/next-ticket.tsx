import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ComponentType, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { hasStarted, type Group } from '@domain/groups/group';
import { GroupCover } from '@/entities/group/group-cover';
import { StatusBadge } from '@/entities/group/status-badge';
import type { Live } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { Picture } from '@/ui/art/picture';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { lineClamp } from '@/ui/line-clamp';
import { LinkButton } from '@/ui/link-button';
import { RetryNotice } from '@/ui/retry-notice';
import { Titled } from '@/ui/titled';
import type { NextBookings } from './api/watch-next-bookings';
import type { BookedGroup } from './arrange-bookings';
import { answerDue } from './booking-state';
import type { QuestionSlot } from './status-cell';
import { Ticket } from './ticket';
import { useAccess } from './use-access';

interface Slots {
  Question: QuestionSlot;
  Calendar: ComponentType<{ group: Group }>;
}

const NO_TICKET_HEIGHT = 280;

function NoTicket({ why }: { why: 'none' | 'further' }): ReactNode {
  const { t } = useLanguage();
  return (
    <Paper
      sx={{
        display: 'grid',
        placeItems: 'center',
        alignContent: 'center',
        gap: 2,
        minHeight: NO_TICKET_HEIGHT,
        p: 2.5,
        textAlign: 'center',
      }}
    >
      <Picture name="search" size={88} />
      <div>
        <Typography variant="h4" component="p">
          {t(`overview.next.${why}.title`)}
        </Typography>
        <Typography color="textSecondary" sx={{ textWrap: 'balance' }}>
          {t(`overview.next.${why}.text`)}
        </Typography>
      </div>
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
export function NextTicket({
  next,
  ...rest
}: Slots & { next: Live<NextBookings>; now: Date }): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = next;
  return (
    <div ref={keepFocus}>
      <Titled title={t('overview.next.title')}>
        {error && <RetryNotice text={t('overview.next.failed')} onRetry={retry} />}
        {!error && !data && <Skeleton variant="rounded" height={NO_TICKET_HEIGHT} />}
        {typeof data === 'string' && <NoTicket why={data} />}
        {typeof data === 'object' && (
          <NamedTicket key={data.first.group.id} {...data.first} {...rest} />
        )}
      </Titled>
    </div>
  );
}
