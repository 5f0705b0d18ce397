import Button from '@mui/material/Button';
import { lazy, useState, type ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import { takesRequests } from '@domain/groups/admission';
import { placesLeft, type Group } from '@domain/groups/group';
import { hoursOrDays } from '@/entities/booking/hours-or-days';
import { PanelButtons, PanelRow } from '@/entities/group/panel-parts';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';
import { mostGuests } from './booking-state';
import { EarlyLabel, EarlyPlace } from './early-place';
import { GuestsSelect } from './guests-select';
import type { Book } from './use-book';

const BookWithAnswers = lazy(async () => ({
  default: (await import('./book-with-answers')).BookWithAnswers,
}));

interface Props {
  group: Group;
  /** Their earlier one, if they have had one. */
  booking: Booking | null | undefined;
  book: Book;
}

/** Books a member and their guests, puts them in line where they do not fit, or asks for them. */
export function BookPlace({ group, booking, book }: Props): ReactNode {
  const { t } = useLanguage();
  const [chosen, setChosen] = useState(0);
  const most = mostGuests(group);
  const guests = Math.min(chosen, most);
  const left = placesLeft(group);
  const asks = takesRequests(group);
  const waitlist = !asks && 1 + guests > left;
  const label = t(
    asks ? 'bookings.actions.ask' : waitlist ? 'bookings.line.join' : 'bookings.actions.open',
  );
  // A request may end in the line, also one that arrives just after the draw.
  const party = { guests, waitlist: waitlist || asks };
  // A phone's bar has no room for questions. Their dialog stays mounted, to keep what was typed.
  const [dialog, setDialog] = useState<'open' | 'closed'>();

  return (
    <EarlyPlace data-early-booking={book.early ? group.id : undefined}>
      {booking?.status === 'released' && (
        <PanelRow role="status">{t('bookings.released')}</PanelRow>
      )}
      {group.askAt && (
        // A phone's bar can be pressed without ever scrolling to the whole rule.
        <PanelRow sx={{ display: { md: 'none' }, color: 'text.secondary' }}>
          {t('conditions.question.briefRule', hoursOrDays(group.reconfirmHoursBefore))}
        </PanelRow>
      )}
      {most > 0 && (
        <PanelRow>
          <GuestsSelect guests={guests} most={most} onChange={setChosen} />
        </PanelRow>
      )}
      {waitlist && left > 0 && (
        <PanelRow role="status">{t('bookings.guests.tooMany', { places: 1 + guests })}</PanelRow>
      )}
      <PanelButtons>
        {left === 0 && !asks && (
          <Button size="large" variant="contained" disabled>
            {t('bookings.actions.full')}
          </Button>
        )}
        <Button
          size="large"
          variant="contained"
          value={waitlist ? 'waitlist' : undefined}
          loading={book.busy}
          onClick={() => (group.questions.length > 0 ? setDialog('open') : book.run(party))}
        >
          <EarlyLabel early={book.early}>{label}</EarlyLabel>
        </Button>
      </PanelButtons>
      {dialog && (
        <LazyPart onFailure={() => setDialog(undefined)}>
          <BookWithAnswers
            group={group}
            hadBooking={Boolean(booking)}
            open={dialog === 'open'}
            submitLabel={label}
            busy={book.busy}
            onSubmit={(answers) => book.run({ ...party, answers })}
            onClose={() => setDialog('closed')}
          />
        </LazyPart>
      )}
    </EarlyPlace>
  );
}
