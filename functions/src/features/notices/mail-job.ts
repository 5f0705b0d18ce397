import { createHash } from 'node:crypto';
import { logger } from 'firebase-functions/logger';
import { addTime, MINUTE } from '../../domain/time/instant';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { overlapSlowOnes, PATIENCE_MS } from '../../platform/jobs/overlap';
import { faultOf } from '../../platform/mail/send-mail';
import { sendNotice } from './send-notice';

/** With the longest that one mail can take, this stays within a job's lease. */
const STARTING_MS = 40_000;

const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 20);

/** Mails notices in turn. Only a fault of the server holds up the rest, and they stay one job. */
export const mailNotice: JobStep<'mail'> = async (task, writes, services) => {
  const { db, now } = services;
  const stopAt = performance.now() + STARTING_MS;
  const left = new Set(task.notices);
  const faults: unknown[] = [];
  const goOn = () => faults.length === 0 && performance.now() < stopAt;

  await overlapSlowOnes(task.notices, PATIENCE_MS, goOn, async (notice) => {
    // Mails that wait under one key for the same time make one job, and so one mail.
    const later = (key: string, until: Date) => {
      const id = `mail-later_${notice.uid}_${hash(key)}_${until.getTime()}`;
      enqueue(db, writes, { id, task: { ...task, notices: [notice] } }, now(), until);
    };
    try {
      const held = await sendNotice(notice.uid, notice.id, services);
      if (held) later(held.key, held.until);
    } catch (error) {
      const fault = faultOf(error);
      if (fault === 'no-such-recipient') {
        logger.warn('The mail server refused a recipient for good.', notice);
      } else if (fault === 'this-mail' && task.notices.length > 1) {
        later(notice.id, addTime(now(), MINUTE));
      } else {
        faults.push(error);
        return;
      }
    }
    left.delete(notice);
  });

  if (faults.length > 0 && left.size === task.notices.length) throw faults[0];
  return left.size > 0 ? { ...task, notices: [...left] } : null;
};
