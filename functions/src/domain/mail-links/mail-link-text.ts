import { categoryName } from '../groups/category-name';
import { placesLeft, type Group } from '../groups/group';
import type { Language } from '../language/language';
import { smallPrint, type NoticeWords } from '../notices/notice-line';
import { SITE } from '../site';
import type { LinkRequest } from './mail-link';
import { takesRequests } from '../groups/admission';
import type { GivenAnswers } from '../bookings/answers';

/** What a link would book now. */
export interface LinkBooking {
  group: Group;
  /** As asked for, or as many as the group still allows. */
  guests: number;
  heldUntil: Date | null;
  /** Those that were typed, as far as their questions are unchanged. */
  answers: GivenAnswers;
}

function bookingLines({ group, guests, heldUntil }: LinkBooking, { t, format }: Language) {
  const places = 1 + guests;
  const { startsAt, timeZone } = group;
  const category = categoryName(group.category, t);
  const asked = t('mailLinks.book.asked', { category, when: format.moment(startsAt, timeZone) });
  if (group.drawAt) {
    return [asked, t('mailLinks.book.draw', { when: format.moment(group.drawAt, timeZone) })];
  }
  if (group.admission === 'approval') return [asked, t('mailLinks.book.approval')];
  if (heldUntil) {
    const until = { time: format.time(heldUntil, timeZone), zone: format.zone(timeZone) };
    return [asked, t('mailLinks.book.held', { places, ...until })];
  }
  return [asked, t(`mailLinks.book.${places > placesLeft(group) ? 'waitlist' : 'undecided'}`)];
}

/**
 * Anyone can have this sent to any address, and anyone can make a group or a club. So it holds no
 * text that a user wrote, not even a title.
 */
export function mailLinkText(
  { purpose }: LinkRequest,
  booking: LinkBooking | null,
  language: Language,
): NoticeWords & { action: string } {
  const { t } = language;
  const about = booking ? bookingLines(booking, language) : [];
  const asks = booking !== null && takesRequests(booking.group);
  const link = t(`mailLinks.${purpose}.link`);
  return {
    title: t(asks ? 'mailLinks.book.requestTitle' : `mailLinks.${purpose}.title`, {
      site: SITE.name,
    }),
    lines: [...about, booking ? smallPrint(link) : link, smallPrint(t('mailLinks.notYou'))],
    action: t(`mailLinks.${purpose}.action`),
  };
}
