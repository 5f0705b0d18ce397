import { setTimeout as pause } from 'node:timers/promises';
import type { Firestore } from 'firebase-admin/firestore';
import { mailedInTime } from '../../domain/decide/still-coming';
import { endOf } from '../../domain/groups/group';
import { isHidden } from '../../domain/moderation/hiding';
import { itemsOf, type GroupNotice, type NoticeItem } from '../../domain/notices/group-notice';
import { groupNoticeText } from '../../domain/notices/group-notice-text';
import { earliestMailTime } from '../../domain/notices/mail-pace';
import { groupMailPicture } from '../../domain/notices/mail-picture';
import { dependsOnRole, itemToMail, type MailFacts } from '../../domain/notices/mail-truth';
import { afterMailing, mailedSchema, NEVER_MAILED, type Mailed } from '../../domain/notices/mailed';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY, MINUTE } from '../../domain/time/instant';
import { readActor } from '../../platform/auth/authorise';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { readAll, toBooking, toGroup } from '../../platform/firestore/read-documents';
import { LEASE_MS } from '../../platform/jobs/time-limits';
import type { Services } from '../../platform/services';
import { calendarParts, cancelLinks, groupMailAction, type MailItem } from './group-mail-parts';
import { sendNoticeMail, type Recipient } from './send-notice-mail';

/** How long to wait for another mail about the same group to reach the same person. */
const TURN_MS = 5_000;
const LOOK_AGAIN_MS = 200;
const KEPT_MS = 30 * DAY;

/** A mail that must wait. Those with the same key say the same. */
export interface Postponed {
  key: string;
  until: Date;
}

const record = (db: Firestore, uid: string, { meeting }: NoticeItem) =>
  db.doc(DOCUMENTS.mailed(uid, meeting.id));

/** Firestore deletes it after its `expiresAt`. */
const toStore = (mailed: Mailed, { meeting }: NoticeItem) => ({
  ...mailed,
  expiresAt: addTime(endOf(meeting), KEPT_MS),
});

async function readFacts(
  db: Firestore,
  uid: string,
  { meeting, news }: NoticeItem,
  mailed: Mailed,
): Promise<MailFacts> {
  const paths = [DOCUMENTS.group(meeting.id), DOCUMENTS.booking(meeting.id, uid)];
  const [stored, booking] = await readAll(db, paths);
  const found = stored?.exists ? toGroup(stored) : undefined;
  const hidden = found !== undefined && isHidden(found);
  const group = hidden ? undefined : found;
  const clubId = dependsOnRole(news) ? (group?.clubId ?? null) : null;
  return {
    ...(await readActor(db, db, { uid }, clubId)),
    mailed,
    group,
    hidden,
    booking: booking?.exists ? toBooking(booking) : undefined,
  };
}

/** What is true of a notice now. If that is to be mailed, this caller alone may do so. */
function claim({ db, now, realNow }: Services, uid: string, notice: GroupNotice) {
  const items = itemsOf(notice);
  return inTransaction(
    db,
    async (transaction): Promise<{ due: MailItem[]; postponed: Postponed | null } | 'taken'> => {
      const stored = await transaction.getAll(...items.map((item) => record(db, uid, item)));
      const records = stored.map((one) =>
        one.exists ? mailedSchema.parse(one.data()) : NEVER_MAILED,
      );
      if (records.some(({ sendingUntil }) => sendingUntil && sendingUntil > realNow()))
        return 'taken';

      const reading = items.map(async (given, index) => {
        // Outside the transaction, so that mail never holds a lock that a booking needs.
        const facts = await readFacts(db, uid, given, records[index] ?? NEVER_MAILED);
        const item = itemToMail(given, notice, facts, now());
        return item ? [{ ...facts, item }] : [];
      });
      const mailable = (await Promise.all(reading)).flat();

      // Each meeting keeps its own pace, so that tonight's does not wait for next week's.
      const waits = mailable.map(({ item, mailed }) => earliestMailTime(item, mailed, now()));
      const due = mailable.filter((_, index) => waits[index] === null);
      const [until] = waits.filter((wait) => wait !== null).sort((one, other) => +one - +other);
      const key = [notice.news.kind, ...items.map(({ meeting }) => meeting.id)].join();

      const sendingUntil = addTime(realNow(), LEASE_MS);
      for (const { item, mailed } of due) {
        transaction.set(record(db, uid, item), toStore({ ...mailed, sendingUntil }, item), {
          merge: true,
        });
      }
      return { due, postponed: until ? { key, until } : null };
    },
  );
}

/** Mails a member what is still true of a notice, and says until when any of it must wait. */
export async function mailGroupNotice(
  services: Services,
  recipient: Recipient,
  notice: GroupNotice,
): Promise<Postponed | null> {
  const { db, now } = services;
  const { uid, language } = recipient;
  const { id } = notice;

  const giveUpAt = performance.now() + TURN_MS;
  let claimed = await claim(services, uid, notice);
  while (claimed === 'taken') {
    if (performance.now() >= giveUpAt) return { key: id, until: addTime(now(), MINUTE) };
    await pause(LOOK_AGAIN_MS);
    claimed = await claim(services, uid, notice);
  }
  const { due, postponed } = claimed;
  const [first, ...others] = due;
  if (!first) return postponed;

  try {
    const text = groupNoticeText(
      { ...first.item, others: others.map(({ item }) => item) },
      language,
    );
    const action = await groupMailAction(first, language, services);
    const otherActions = await cancelLinks(due, recipient, services);
    const parts = await calendarParts(due, recipient, services);
    const picture = first.group && groupMailPicture(services.settings.siteUrl, first.group);
    await sendNoticeMail(
      services,
      recipient,
      id,
      { ...text, picture, action, otherActions },
      parts,
    );
  } catch (error) {
    const undo = db.batch();
    for (const { item, mailed } of due) {
      undo.set(record(db, uid, item), toStore({ ...mailed, sendingUntil: null }, item), {
        merge: true,
      });
    }
    await undo.commit();
    throw error;
  }

  const writes = db.batch();
  for (const { item, mailed, group } of due) {
    writes.set(record(db, uid, item), toStore(afterMailing(mailed, id, item, now()), item), {
      merge: true,
    });
    // Only this mark puts a place at risk, so someone who could not be mailed keeps theirs.
    if (group && item.news.kind === 'question' && mailedInTime(group, item.news, now())) {
      writes.update(db.doc(DOCUMENTS.booking(group.id, uid)), { askedAt: item.news.askedAt });
    }
  }
  await writes.commit();
  return postponed;
}
