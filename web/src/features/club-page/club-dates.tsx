import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useId, useState, type ReactNode } from 'react';
import { can, ofClub, type Actor } from '@domain/permissions';
import { useOwnBookings } from '@/entities/booking/api/watch-own-bookings';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { PagedList } from '@/ui/paged-list';
import { RetryNotice } from '@/ui/retry-notice';
import { ShowMore } from '@/ui/show-more';
import { arrangeDates } from './arrange-dates';
import { DateList, DateListSkeleton } from '@/entities/group/date-list';
import { useDates } from './use-dates';

function Dates({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <Typography id={id} variant="h3" component="h2" sx={{ mb: 1.5 }}>
        {title}
      </Typography>
      {children}
    </section>
  );
}

function NoDates({
  clubId,
  actor,
}: {
  clubId: string;
  actor: Actor | null | undefined;
}): ReactNode {
  const { t } = useLanguage();
  const organises = can(actor, 'create-group', ofClub(clubId));
  const inside = can(actor, 'see-inside', ofClub(clubId)) ? 'member' : 'outsider';
  return (
    <Paper>
      <EmptyState
        picture="bookings"
        heading="h3"
        title={t('clubPage.dates.empty')}
        text={t(`clubPage.dates.emptyText.${organises ? 'organiser' : inside}`)}
        action={
          organises && (
            <>
              <LinkButton to={paths.createClubGroup(clubId)}>
                {t('clubPage.dates.addFirst')}
              </LinkButton>
              <LinkButton to={paths.moveIn(clubId)} variant="outlined">
                {t('clubPage.importDates')}
              </LinkButton>
            </>
          )
        }
      />
    </Paper>
  );
}

interface Props {
  clubId: string;
  /** Null for a visitor; undefined until it is known who is looking. */
  actor: Actor | null | undefined;
}

/** What is coming and what has been, as far as the viewer may see. */
export function ClubDates({ clubId, actor }: Props): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const [since] = useState(now);
  const inside = actor === undefined ? undefined : can(actor, 'see-inside', ofClub(clubId));
  const later = useDates(clubId, 'coming', since, inside);
  const earlier = useDates(clubId, 'past', since, inside);
  const { coming, past } = arrangeDates(later.data?.items ?? [], earlier.data?.items ?? [], now);
  const bookings = useOwnBookings(actor?.uid, coming);
  const shared = { now, keepsDoor: can(actor, 'see-attendees', ofClub(clubId)) };

  return (
    <>
      <Dates title={t('clubPage.dates.coming')}>
        <PagedList
          list={{ ...later, data: later.data && { ...later.data, items: coming } }}
          loading={<DateListSkeleton />}
          empty={<NoDates clubId={clubId} actor={actor} />}
          failureTitle={t('clubPage.dates.failed')}
        >
          {(groups) => <DateList groups={groups} bookings={bookings} {...shared} />}
        </PagedList>
      </Dates>
      {earlier.error && (
        <RetryNotice text={t('clubPage.dates.pastFailed')} onRetry={earlier.retry} />
      )}
      {earlier.data && past.length > 0 && (
        <Dates title={t('clubPage.dates.past')}>
          <DateList groups={past} {...shared} />
          <ShowMore name="past" list={earlier.data} />
        </Dates>
      )}
    </>
  );
}
