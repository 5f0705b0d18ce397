import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import {
  isAboutClub,
  isAboutGroups,
  noticeSchema,
  noticeText,
  noticeTopic,
} from '../../domain/notices/notice';
import { DOCUMENTS } from '../../domain/storage/documents';
import { listEntry } from '../../domain/storage/list-entry';
import { addTime, MINUTE } from '../../domain/time/instant';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { mailInTurn } from '../../platform/mail/mail-in-turn';
import type { Services } from '../../platform/services';
import { mailClubNotice } from './mail-club-notice';
import { mailGroupNotice, type Postponed } from './mail-group-notice';
import { findRecipient, sendNoticeMail } from './send-notice-mail';

export const mailTask = z.object({
  kind: z.literal('mail'),
  notices: z.array(listEntry({ uid: z.string(), id: z.string() })),
});

export type MailTask = z.infer<typeof mailTask>;

const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 20);

/** Mails one notice if its reader wants that, and says until when any of it must wait. */
async function mailNotice(uid: string, id: string, services: Services): Promise<Postponed | null> {
  const { smtp, siteUrl } = services.settings;
  const stored = await services.db.doc(DOCUMENTS.notice(uid, id)).get();
  if (!stored.exists || !smtp) return null;
  const notice = noticeSchema.parse({ ...stored.data(), id });
  const recipient = await findRecipient(services, uid, noticeTopic(notice));
  if (!recipient) return null;

  if (isAboutGroups(notice)) return mailGroupNotice(services, recipient, notice);
  if (isAboutClub(notice)) {
    await mailClubNotice(services, recipient, notice);
    return null;
  }
  const { language } = recipient;
  const action = { label: language.t('mail.open'), url: siteUrl + notice.path };
  await sendNoticeMail(services, recipient, id, { ...noticeText(notice, language), action });
  return null;
}

/** Mails notices in turn. Only a fault of the server holds up the rest, and they stay one job. */
export const mailNotices: JobStep<MailTask> = async (task, writes, services) => {
  const { db, now } = services;
  // Mails that wait under one key for the same time make one job, and so one mail.
  const later = (notice: MailTask['notices'][number], { key, until }: Postponed) => {
    const id = `mail-later_${notice.uid}_${hash(key)}_${until.getTime()}`;
    const alone = { ...task, notices: [notice] };
    enqueue(db, writes, { id, task: alone }, now(), until);
  };

  const notices = await mailInTurn(task.notices, {
    async send(notice) {
      const postponed = await mailNotice(notice.uid, notice.id, services);
      if (postponed) later(notice, postponed);
    },
    tryAlone: (notice) => later(notice, { key: notice.id, until: addTime(now(), MINUTE) }),
  });
  return notices.length > 0 ? { ...task, notices } : null;
};
