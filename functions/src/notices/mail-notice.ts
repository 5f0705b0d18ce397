import type { WriteBatch } from 'firebase-admin/firestore';
import { hears, isPrompt, stillApplies } from '../domain/audience';
import { DOCUMENTS } from '../domain/documents';
import { noticeSchema } from '../domain/notice';
import { TOPIC_OF } from '../domain/preferences';
import { mailedInTime } from '../domain/release';
import { enqueue } from '../jobs/enqueue';
import type { JobStep } from '../jobs/job';
import { isAboutThisMail, sendMail } from '../mail/send-mail';
import type { Services } from '../services';
import { readAll, readGroups, toBooking } from '../store/read-documents';
import { answerToken, lastingToken } from '../users/tokens';
import { mailAddresses } from './mail-addresses';
import { noticeMail } from './notice-mail';

async function mailOne(uid: string, id: string, writes: WriteBatch, services: Services) {
  const { db, now, settings } = services;
  const stored = await db.doc(DOCUMENTS.notice(uid, id)).get();
  if (!stored.exists || !settings.smtp) return;
  const notice = noticeSchema.parse({ ...stored.data(), id });
  const { news, meeting } = notice;
  const address = (await mailAddresses(services, [uid], TOPIC_OF[news.kind])).get(uid);
  if (!address) return;

  const [group] = await readGroups(db, [meeting.id]);
  const [booking] = isPrompt(news) ? await readAll(db, [DOCUMENTS.booking(meeting.id, uid)]) : [];
  if (booking && !(booking.exists && hears(toBooking(booking), news, meeting))) return;
  if (!stillApplies(news, meeting, group, now())) return;

  const tokens = {
    unsubscribe: await lastingToken(db, uid, 'unsubscribe'),
    answer: news.kind === 'question' ? await answerToken(db, uid, meeting) : null,
  };
  await sendMail(settings.smtp, address, await noticeMail(notice, group, tokens, services));

  // Only this mark puts a place at risk, so someone who could not be mailed keeps theirs.
  if (booking && news.kind === 'question' && mailedInTime(news, now())) {
    writes.update(booking.ref, { askedAt: news.askedAt });
  }
}

/** Mails one notice a step, so that a crash can repeat no more than one mail. */
export const mailNotice: JobStep<'mail'> = async (task, writes, services) => {
  const [first, ...notices] = task.notices;
  if (!first) return null;
  try {
    await mailOne(first.uid, first.id, writes, services);
  } catch (error) {
    if (notices.length === 0 || !isAboutThisMail(error)) throw error;
    // One refused address must not hold up the others: it goes on trying by itself.
    const alone = {
      id: `mail-alone_${first.id}_${first.uid}`,
      task: { ...task, notices: [first] },
    };
    enqueue(services.db, writes, alone, services.now());
  }
  return notices.length > 0 ? { ...task, notices } : null;
};
