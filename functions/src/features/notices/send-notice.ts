import { setTimeout as pause } from 'node:timers/promises';
import type { Firestore } from 'firebase-admin/firestore';
import { mailedInTime } from '../../domain/decide/still-coming';
import { endOf } from '../../domain/groups/group';
import { earliestMailTime } from '../../domain/notices/mail-pace';
import { itemToMail, type MailFacts } from '../../domain/notices/mail-truth';
import { afterMailing, mailedSchema, NEVER_MAILED, type Mailed } from '../../domain/notices/mailed';
import { itemsOf, noticeSchema, type Notice, type NoticeItem } from '../../domain/notices/notice';
import { TOPIC_OF } from '../../domain/notices/preferences';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY, MINUTE } from '../../domain/time/instant';
import { readAll, toBooking, toGroup } from '../../platform/firestore/read-documents';
import { LEASE_MS } from '../../platform/jobs/time-limits';
import { sendMail } from '../../platform/mail/send-mail';
import type { Services } from '../../platform/services';
import { composeMail, type MailItem } from './compose-mail';
import { mailAddresses } from './mail-addresses';

/** How long to wait for another mail about the same group to reach the same person. */
const TURN_MS = 5_000;
const LOOK_AGAIN_MS = 200;
const KEPT_MS = 30 * DAY;

/** A mail that must wait. Those with the same key say the same. */
interface Held {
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
  { meeting }: NoticeItem,
  mailed: Mailed,
): Promise<MailFacts> {
  const paths = [DOCUMENTS.group(meeting.id), DOCUMENTS.booking(meeting.id, uid)];
  const [group, booking] = await readAll(db, paths);
  return {
    uid,
    mailed,
    group: group?.exists ? toGroup(group) : undefined,
    booking: booking?.exists ? toBooking(booking) : undefined,
  };
}

/** What is true of a notice now. If that is to be mailed, this caller alone may do so. */
function claim({ db, now, realNow }: Services, uid: string, notice: Notice) {
  const items = itemsOf(notice);
  return db.runTransaction(
    async (transaction): Promise<{ due: MailItem[]; held: Held | null } | 'taken'> => {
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
      const subjects = (await Promise.all(reading)).flat();

      // Each meeting keeps its own pace, so that tonight's does not wait for next week's.
      const waits = subjects.map(({ item, mailed }) => earliestMailTime(item, mailed, now()));
      const due = subjects.filter((_, index) => waits[index] === null);
      const [until] = waits.filter((wait) => wait !== null).sort((one, other) => +one - +other);
      const key = [notice.news.kind, ...items.map(({ meeting }) => meeting.id)].join();

      const sendingUntil = addTime(realNow(), LEASE_MS);
      for (const { item, mailed } of due) {
        transaction.set(record(db, uid, item), toStore({ ...mailed, sendingUntil }, item));
      }
      return { due, held: until ? { key, until } : null };
    },
  );
}

/** Mails a member what is still true of a notice, and says until when any of it must wait. */
export async function sendNotice(
  uid: string,
  id: string,
  services: Services,
): Promise<Held | null> {
  const { db, now, settings } = services;
  const stored = await db.doc(DOCUMENTS.notice(uid, id)).get();
  if (!stored.exists || !settings.smtp) return null;
  const notice = noticeSchema.parse({ ...stored.data(), id });
  const address = (await mailAddresses(services, [uid], TOPIC_OF[notice.news.kind])).get(uid);
  if (!address) return null;

  const giveUpAt = performance.now() + TURN_MS;
  let claimed = await claim(services, uid, notice);
  while (claimed === 'taken') {
    if (performance.now() >= giveUpAt) return { key: id, until: addTime(now(), MINUTE) };
    await pause(LOOK_AGAIN_MS);
    claimed = await claim(services, uid, notice);
  }
  const { due, held } = claimed;
  const [first, ...others] = due;
  if (!first) return held;

  try {
    const envelope = { from: settings.smtp.from, to: address };
    const mail = await composeMail(
      id,
      [first, ...others],
      envelope,
      services.languages[0],
      services,
    );
    await sendMail(settings.smtp, settings.siteUrl, address, mail);
  } catch (error) {
    const undo = db.batch();
    for (const { item, mailed } of due) {
      undo.set(record(db, uid, item), toStore({ ...mailed, sendingUntil: null }, item));
    }
    await undo.commit();
    throw error;
  }

  const writes = db.batch();
  for (const { item, mailed, group } of due) {
    writes.set(record(db, uid, item), toStore(afterMailing(mailed, id, item, now()), item));
    // Only this mark puts a place at risk, so someone who could not be mailed keeps theirs.
    if (group && item.news.kind === 'question' && mailedInTime(group, item.news, now())) {
      writes.update(db.doc(DOCUMENTS.booking(group.id, uid)), { askedAt: item.news.askedAt });
    }
  }
  await writes.commit();
  return held;
}
