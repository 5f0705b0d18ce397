import type { Transaction } from 'firebase-admin/firestore';
import { phrase } from '../../domain/language/phrase';
import type { ReportedKind } from '../../domain/moderation/case';
import type { GeneralContent } from '../../domain/notices/general-notice';
import { addTime, MINUTE } from '../../domain/time/instant';
import { newId } from '../../platform/firestore/new-id';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import { notifyJob, type Audience } from '../notices/notify';

/** Something that has just been hidden, or has come back. */
interface Turn {
  kind: ReportedKind;
  name: string;
  /** Its page, for when it is back. */
  path: string;
  hide: boolean;
  note: string;
}

function wordsFor({ kind, name, path, hide, note }: Turn): Omit<GeneralContent, 'topic'> {
  if (!hide) {
    const title = phrase(`operatorNotice.restored.${kind}`, { name });
    return { path, title, lines: [phrase('operatorNotice.restored.line')] };
  }
  return {
    path: '/contact',
    title: phrase(`operatorNotice.hidden.${kind}.title`, { name }),
    lines: [
      phrase(`operatorNotice.hidden.${kind}.line`),
      ...(note ? [phrase('operatorNotice.reason', { reason: note })] : []),
      phrase('operatorNotice.appeal'),
    ],
  };
}

export function tellAuthor(
  { db, now }: Services,
  transaction: Transaction,
  audience: Audience,
  turn: Turn,
): void {
  const content = { ...wordsFor(turn), topic: 'changes' } as const;
  enqueue(db, transaction, notifyJob(`moderated_${newId(db)}`, content, audience, now()), now());
}

/** A moment later, because an account is not mailed until it has been enabled. */
export function welcomeBack({ db, now }: Services, transaction: Transaction, uid: string): void {
  const content: GeneralContent = {
    path: '/dashboard',
    topic: 'changes',
    title: phrase('operatorNotice.accountBack.title'),
    lines: [phrase('operatorNotice.accountBack.line')],
  };
  const job = notifyJob(`moderated_${newId(db)}`, content, { uids: [uid] }, now());
  enqueue(db, transaction, job, now(), addTime(now(), MINUTE));
}
