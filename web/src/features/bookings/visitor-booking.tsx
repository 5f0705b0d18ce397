import Button from '@mui/material/Button';
import { ArrowDown } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { takesRequests } from '@domain/groups/admission';
import { placesLeft, type Group } from '@domain/groups/group';
import { requestStage } from '@/entities/group/availability';
import { PanelButtons } from '@/entities/group/panel-parts';
import { MAIL_FORM_ID, MailForm } from '@/entities/mail-link/mail-form';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { SignInLink } from '@/entities/person/sign-in-link';
import { useLanguage } from '@/locales/use-language';
import { LOW_WINDOW_PX } from '@/theme/tokens';
import { bookByMail } from './api/book-by-mail';
import { mostGuests } from './booking-state';

/** Name, e-mail and one press, for a group that is still to come. */
export function BookByMail({ group, now }: { group: Group; now: Date }): ReactNode {
  const { t, format } = useLanguage();
  const { timeZone, drawAt } = group;
  const stage = requestStage(group, now);
  const left = placesLeft(group);
  if (!useMailEnabled()) return null;

  function outlook({ heldUntil }: { heldUntil: Date | null }, guests: number): string {
    const places = 1 + guests;
    if (stage === 'draw' && drawAt)
      return t('byMail.sent.draw', { moment: format.moment(drawAt, timeZone) });
    if (stage) return t(`byMail.sent.${stage === 'approval' ? 'request' : 'undecided'}`);
    if (!heldUntil) return t(`byMail.sent.${places > left ? 'waitlist' : 'undecided'}`);
    const until = { time: format.time(heldUntil, timeZone), zone: format.zone(timeZone) };
    if (heldUntil <= now) return t('byMail.sent.lapsed', until);
    return t('byMail.sent.held', { places, ...until });
  }

  return (
    <MailForm
      title={t(`byMail.title.${stage ? 'ask' : left > 0 ? 'book' : 'waitlist'}`)}
      submit={t(stage ? 'bookings.actions.ask' : left > 0 ? 'byMail.submit' : 'bookings.line.join')}
      mostGuests={mostGuests(group)}
      questions={group.questions}
      ask={(typed) => bookByMail({ ...typed, groupId: group.id })}
      outlook={outlook}
    />
  );
}

function goToForm(event: MouseEvent): void {
  event.preventDefault();
  const form = document.getElementById(MAIL_FORM_ID);
  form?.querySelector<HTMLElement>('input[required]')?.focus({ preventScroll: true });
  form?.scrollIntoView();
}

/** In the booking panel. Where that is a bar, the form may be out of sight, so it leads there. */
export function VisitorButtons({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  const mail = useMailEnabled();
  const asks = takesRequests(group);
  return (
    <PanelButtons data-visitors-only>
      <SignInLink size="large" variant={mail ? 'outlined' : 'contained'}>
        {t(asks ? 'bookings.actions.visitorAsks' : 'bookings.actions.visitor')}
      </SignInLink>
      {mail && (
        <Button
          href={`#${MAIL_FORM_ID}`}
          size="large"
          variant="contained"
          endIcon={<ArrowDown size={16} />}
          onClick={goToForm}
          sx={({ breakpoints }) => ({
            [`${breakpoints.up('md')}, (height < ${LOW_WINDOW_PX}px)`]: { display: 'none' },
            // Once they have begun, it could be taken for the form's own button.
            [`body:has(#${MAIL_FORM_ID} input[required]:valid) &`]: { display: 'none' },
          })}
        >
          {t(asks ? 'byMail.toAsk' : placesLeft(group) > 0 ? 'byMail.submit' : 'byMail.toWaitlist')}
        </Button>
      )}
    </PanelButtons>
  );
}
