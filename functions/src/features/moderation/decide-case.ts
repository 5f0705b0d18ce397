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
import { addTime, MINUTE } from '../../domain/time/instant';
import { readStanding } from '../../platform/auth/site-standing';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import { findCase } from '../contact/cases';
import { findThing, type Thing } from './find-thing';
import { applyCase, type FollowCaseTask } from './follow-hiding';
import { aboutThing, writeLog } from './log';

const VERDICTS = {
  dismiss: { from: ['open'], to: 'closed' },
  hide: { from: ['open', 'closed'], to: 'hidden' },
  restore: { from: ['hidden'], to: 'closed' },
} satisfies Record<string, { from: CaseState[]; to: CaseState }>;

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
    const decided: Omit<Case, 'reportCount'> = { state: to, note, activeAt: now() };
    transaction.set(db.doc(DOCUMENTS.case(caseIdOf(subject))), decided, { merge: true });
    const about = thing ? aboutThing(thing) : { kind: subject.kind };
    writeLog(services, transaction, { action, operatorId, note, ...about });
    if (action === 'dismiss') return true;

    const task: FollowCaseTask = { kind: 'follow-case', subject, stage: null, after: null };
    // For one thing, the job is only there in case this process dies.
    const runAt = subject.kind === 'account' ? undefined : addTime(now(), MINUTE);
    enqueue(db, transaction, { id: `follow-case_${newId(db)}`, task }, now(), runAt);
    return true;
  });
  if (changed && action !== 'dismiss') await applyCase(services, subject);
  return changed;
}
