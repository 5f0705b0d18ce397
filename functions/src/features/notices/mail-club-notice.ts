import { clubUrl } from '../../domain/clubs/club';
import { isMember } from '../../domain/clubs/membership';
import {
  clubNoticePath,
  isStillFor,
  toNewDates,
  type ClubNews,
  type ClubNotice,
} from '../../domain/notices/club-notice';
import { clubNoticeText } from '../../domain/notices/club-notice-text';
import { clubMailPicture } from '../../domain/notices/mail-picture';
import { findClub, findMembership } from '../../platform/firestore/read-clubs';
import { readGroups } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { sendNoticeMail, type Recipient } from './send-notice-mail';

/** New dates as they are now: one that has moved has its new time, and one that is off is left out. */
async function currentNews({ db, now }: Services, news: ClubNews): Promise<ClubNews | null> {
  if (news.kind !== 'new-dates') return news;
  const reading = news.dates.map(async ({ id, laterIds }) => {
    const [first] = toNewDates(await readGroups(db, [id]), now());
    // The rest of a series is read only if need be, as this is done for each member.
    return first ? [{ ...first, laterIds }] : toNewDates(await readGroups(db, laterIds), now());
  });
  const dates = (await Promise.all(reading)).flat();
  return dates.length > 0 ? { ...news, dates } : null;
}

/** Mails a notice about a club, if it is still true for its reader. */
export async function mailClubNotice(
  services: Services,
  recipient: Recipient,
  notice: ClubNotice,
): Promise<void> {
  const { db, settings } = services;
  const { uid, language } = recipient;
  const { t } = language;
  const { kind } = notice.clubNews;
  const current = kind === 'deleted' ? null : await findClub(db, db, notice.club.id);
  const club = kind === 'deleted' ? notice.club : current;
  if (!club || !isStillFor(notice.clubNews, await findMembership(db, db, club.id, uid))) return;
  const clubNews = await currentNews(services, notice.clubNews);
  if (!clubNews) return;

  const content = { club, clubNews };
  const url = settings.siteUrl + clubNoticePath(content);
  const home = clubUrl(settings.siteUrl, club.id);
  const label = t(
    kind === 'deleted' ? 'mail.findClub' : url === home ? 'mail.openClub' : 'mail.openGroup',
  );
  const switchable = kind === 'new-dates' || kind === 'announcement';
  // A cheerful picture would jar over the news that someone is turned away.
  const shutOut = clubNews.kind === 'role' && !isMember(clubNews.to);
  await sendNoticeMail(services, recipient, notice.id, {
    ...clubNoticeText(content, language),
    picture: current && !shutOut ? clubMailPicture(settings.siteUrl, current) : undefined,
    action: { label, url },
    footer: switchable ? [{ label: t('mail.clubNews'), url: `${home}?membership` }] : [],
  });
}
