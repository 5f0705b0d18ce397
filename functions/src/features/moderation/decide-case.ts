import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { phrase } from '../../domain/language/phrase';
import {
  caseIdOf,
  groupSubject,
  subjectOf,
  type Case,
  type CaseState,
  type CaseSubject,
} from '../../domain/moderation/case';
import { Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { addTime, MINUTE } from '../../domain/time/instant';
import { readStanding } from '../../platform/auth/site-standing';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { findCase } from '../../platform/firestore/read-case';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import { findThing, type Thing } from './find-thing';
import { applyCase, type FollowCaseTask } from './follow-hiding';
import { aboutThing, writeLog } from './log';
import { welcomeBack } from './tell-author';

const VERDICTS = {
  dismiss: { from: ['open'], to: 'closed' },
  hide: { from: ['open', 'closed'], to: 'hidden' },
  restore: { from: ['hidden'], to: 'closed' },
} satisfies Record<string, { from: CaseState[]; to: CaseState }>;

const MOST_CLOSED = 400;

const noCase = () => new Refusal('not-found', phrase('refusals.operator.noCase'));

/** What an id from a URL names. That of any meeting names its series. */
export async function readSubject(
  services: Services,
  caseId: string,
): Promise<{ subject: CaseSubject; thing: Thing | null }> {
  const subject = subjectOf(caseId);
  if (!subject) throw noCase();
  const thing = await findThing(services, subject);
  return { subject: thing?.kind === 'group' ? groupSubject(thing.group) : subject, thing };
}

async function mustBeHideable({ db }: Services, thing: Thing | null) {
  if (!thing) throw new Refusal('not-found', phrase('refusals.operator.gone'));
  if (thing.kind === 'account' && (await readStanding(db, db, thing.account.uid)).operator)
    throw new Refusal('not-yours', phrase('refusals.operator.isOperator'));
}

/** Hiding an account answers the reports of all that it made. It reads first. */
async function closeCasesOf(db: Firestore, transaction: Transaction, authorId: string) {
  const all = buildQuery(db, QUERIES.casesOfAuthor, { authorId }).select('state');
  const { docs } = await transaction.get(all.limit(MOST_CLOSED));
  for (const stored of docs.filter((one) => one.get('state') === 'open'))
    transaction.update(stored.ref, { state: 'closed' });
}

/** Records an operator's verdict and carries it out. Resolves to whether it was news. */
export async function decideCase(
  services: Services,
  operatorId: string,
  caseId: string,
  action: keyof typeof VERDICTS,
  note = '',
): Promise<boolean> {
  const { db, now } = services;
  const { subject, thing } = await readSubject(services, caseId);
  if (action === 'hide') await mustBeHideable(services, thing);
  const { from, to }: { from: CaseState[]; to: CaseState } = VERDICTS[action];

  const changed = await inTransaction(db, async (transaction) => {
    const before = await findCase(db, transaction, caseIdOf(subject));
    if (!before && !thing) throw noCase();
    if (!from.includes(before?.state ?? 'closed')) return false;
    const isAccount = subject.kind === 'account';
    if (isAccount && action === 'hide') await closeCasesOf(db, transaction, subject.id);
    const decided: Partial<Case> = {
      state: to,
      note,
      activeAt: now(),
      ...(thing && { authorId: thing.authorId }),
    };
    transaction.set(db.doc(DOCUMENTS.case(caseIdOf(subject))), decided, { merge: true });
    const about = thing ? aboutThing(thing) : { kind: subject.kind };
    // The log is in the export of whoever it names, who must not learn of a report that came to nothing.
    const unnamed = action === 'dismiss' && { personId: null };
    writeLog(services, transaction, { action, operatorId, note, ...about, ...unnamed });
    if (action === 'dismiss') return true;
    if (isAccount && action === 'restore') welcomeBack(services, transaction, subject.id);

    const task: FollowCaseTask = { kind: 'follow-case', subject, stage: null, after: null };
    // For one thing, the job is only there in case this process dies.
    const runAt = isAccount ? undefined : addTime(now(), MINUTE);
    enqueue(db, transaction, { id: `follow-case_${newId(db)}`, task }, now(), runAt);
    return true;
  });
  // Hiding is carried out even if it is no news, in case it was undone some other way.
  if (action === 'hide' || (changed && action === 'restore')) await applyCase(services, subject);
  return changed;
}
