import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Booking } from '@domain/bookings/booking';
import { hasEnded, type Group } from '@domain/groups/group';
import { admitAttendee } from '@/entities/booking/api/admit-attendee';
import { useAttendees } from '@/entities/booking/api/watch-attendees';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { nameMatches } from '@/lib/name-matches';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { Fold } from '@/ui/fold';
import { PagedList } from '@/ui/paged-list';
import { Rows } from '@/ui/rows';
import { Note } from '@/ui/section';
import { useAnyClosed, type ClosedStatus } from './api/watch-any-closed';
import { PartyName } from './party-name';
import { warningOf } from './verdicts';
import { WordDialog } from './word-dialog';
import { AttendeeAnswers } from '@/entities/booking/attendee-answers';

interface Props {
  group: Group;
  filter: string;
  status: ClosedStatus;
}

function ClosedList({
  group,
  filter,
  status,
  onAdmit,
}: Props & { onAdmit: (booking: Booking) => void }): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const list = useAttendees(group.id, status);
  const admittable = !group.calledOff && !hasEnded(group, now);

  function rowsOf(everyone: Booking[]): ReactNode {
    const shown = everyone.filter(({ userName }) => nameMatches(userName, filter));
    if (shown.length === 0) {
      return (
        <Note>{t(list.data?.showMore ? 'manage.people.noMatchYet' : 'manage.people.noMatch')}</Note>
      );
    }
    return (
      <Rows>
        {shown.map((booking) => (
          <Box component="li" key={booking.userId} sx={{ flexWrap: 'wrap', columnGap: 1 }}>
            <PersonAvatar name={booking.userName} photo={booking.userPhoto} size={36} />
            <PartyName name={booking.userName} guests={booking.places - 1} />
            {admittable && (
              <Button
                variant="outlined"
                size="small"
                aria-label={t('requests.closed.admit', { name: booking.userName })}
                onClick={() => onAdmit(booking)}
                sx={{ flexShrink: 0 }}
              >
                {t('requests.admit.action')}
              </Button>
            )}
            <AttendeeAnswers group={group} userId={booking.userId} indent={5.5} />
          </Box>
        ))}
      </Rows>
    );
  }

  return (
    <>
      {admittable && <Note>{t(`requests.closed.${status}.hint`)}</Note>}
      <PagedList
        name={status}
        list={list}
        loading={<Skeleton />}
        empty={null}
        failureTitle={t('requests.closed.failed')}
      >
        {rowsOf}
      </PagedList>
    </>
  );
}

/** Those whose requests were declined or have lapsed, if there are any, with a way to admit them after all. */
export function ClosedRequests({ group, filter, status }: Props): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const any = useAnyClosed(group.id, status);
  const [admitting, setAdmitting] = useState<Booking | null>(null);

  async function admit(booking: Booking, message: string): Promise<void> {
    const { status: stands } = await admitAttendee(booking, message);
    const done =
      stands === 'booked' ? 'manage.admit.done' : (`requests.closed.done.${stands}` as const);
    toast.success(t(done, { name: booking.userName }));
  }

  return (
    <>
      {any && (
        <Fold title={t(`requests.closed.${status}.title`)}>
          <ClosedList group={group} status={status} filter={filter} onAdmit={setAdmitting} />
        </Fold>
      )}
      {admitting && (
        <WordDialog
          verdict="admit"
          parties={[admitting]}
          warning={
            group.drawAt ? t('requests.closed.backInDraw') : warningOf(group, [admitting], now, t)
          }
          onSubmit={(message) => admit(admitting, message)}
          onClose={() => setAdmitting(null)}
        />
      )}
    </>
  );
}
