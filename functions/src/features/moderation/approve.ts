import * as z from 'zod/mini';
import { FORMER_PREFIX, isUserId } from '../../domain/bookings/booking';
import { THE_SITE } from '../../domain/decide/commands';
import { phrase } from '../../domain/language/phrase';
import type { Publishers } from '../../domain/moderation/publishing';
import type { GeneralContent } from '../../domain/notices/general-notice';
import { Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { findAccount } from '../../platform/auth/find-account';
import { readPublishers, readStanding } from '../../platform/auth/site-standing';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { findClubEvenHidden, toMembership } from '../../platform/firestore/read-clubs';
import { toGroup } from '../../platform/firestore/read-documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { writeClub } from '../clubs/write-club';
import { notifyJob } from '../notices/notify';
import { changeWhole } from '../series/change-whole';
import { writeLog } from './log';

/** Resolves to whether that is a change. */
export function setPublishers(
  services: Services,
  operatorId: string,
  publishers: Publishers,
): Promise<boolean> {
  const { db } = services;
  return inTransaction(db, async (transaction) => {
    if ((await readPublishers(db, transaction)) === publishers) return false;
    transaction.set(db.doc(DOCUMENTS.settings()), { publishers }, { merge: true });
    writeLog(services, transaction, { action: 'set-publishers', operatorId, title: publishers });
    return true;
  });
}

export const publishTask = z.object({
  kind: z.literal('publish'),
  uid: z.string(),
  /** The last club done, once the groups are. */
  after: z.nullable(z.string()),
});

type PublishTask = z.infer<typeof publishTask>;

/** Lets someone publish, and resolves to whether they could not before. */
export async function approve(
  services: Services,
  operatorId: string,
  uid: string,
): Promise<boolean> {
  const { db, auth, now } = services;
  const account = isUserId(uid) ? await findAccount(auth, uid) : null;
  // A club's group may still wait when its creator has deleted their account.
  if (!account && uid !== FORMER_PREFIX)
    throw new Refusal('not-found', phrase('refusals.club.noPerson'));

  return inTransaction(db, async (transaction) => {
    const { approved } = await readStanding(db, transaction, uid);
    const task: PublishTask = { kind: 'publish', uid, after: null };
    enqueue(db, transaction, { id: `publish_${newId(db)}`, task }, now());
    if (approved) return false;
    if (account) transaction.set(db.doc(DOCUMENTS.user(uid)), { approved: true }, { merge: true });
    const about = { kind: 'account', personId: uid } as const;
    writeLog(services, transaction, { action: 'approve', operatorId, ...about });
    return true;
  });
}

/** Publishes one of a person's groups that await approval, or else a club, and at last tells them. */
export const publishWaiting: JobStep<PublishTask> = async (task, writes, services) => {
  const { db, now } = services;
  const { uid, after } = task;
  const waiting = buildQuery(db, QUERIES.myGroupsToApprove, { ownerId: uid, awaitsApproval: true });
  const [group] = (await waiting.limit(1).get()).docs.map(toGroup);
  if (group) {
    await changeWhole(services, group, ({ awaitsApproval }) => ({
      command: { type: 'publish', by: THE_SITE },
      fields: awaitsApproval ? { visibility: 'public', awaitsApproval: false } : {},
    }));
    return task;
  }

  const owned = buildQuery(db, QUERIES.myRoles, { userId: uid, role: 'owner' });
  const rest = after ? owned.startAfter(db.doc(DOCUMENTS.membership(after, uid))) : owned;
  const [membership] = (await rest.limit(1).get()).docs.map(toMembership);
  if (membership) {
    await inTransaction(db, async (transaction) => {
      const club = await findClubEvenHidden(db, transaction, membership.clubId);
      if (club?.awaitsApproval)
        writeClub({ db, now }, transaction, club, { ...club, awaitsApproval: false });
    });
    return { ...task, after: membership.clubId };
  }

  const content: GeneralContent = {
    path: '/dashboard',
    topic: 'organising',
    title: phrase('operatorNotice.approved.title'),
    lines: [phrase('operatorNotice.approved.line')],
  };
  enqueue(db, writes, notifyJob(`approved_${uid}`, content, { uids: [uid] }, now()), now());
  return null;
};
