import type * as z from 'zod';
import { phrase } from '../../domain/language/phrase';
import {
  EXPLAINED_MS,
  isOpen,
  lifetimeOf,
  type LinkRequest,
} from '../../domain/mail-links/mail-link';
import type { bookByMailInput, joinByMailInput } from '../../domain/mail-links/mail-link-input';
import { badLink, Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, MINUTE } from '../../domain/time/instant';
import { newToken } from '../../platform/auth/tokens';
import { newId } from '../../platform/firestore/new-id';
import { readClub } from '../../platform/firestore/read-clubs';
import { idFor } from '../../platform/http/idempotency';
import { enqueue } from '../../platform/jobs/enqueue';
import { hashAddress } from '../../platform/mail/address-hash';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { offeredRole } from '../members/invitation-links';
import type { MailLinkTask } from './mail-link-job';
import { withinLimits } from './mailboxes';
import { findLink } from './stored-links';
import type { Answer } from '../../domain/bookings/answers';
import { takeAnswers } from '../../domain/bookings/take-answers';
import { allowedGroup } from '../../platform/auth/authorise';
import { inTransaction } from '../../platform/firestore/in-transaction';

interface Asker {
  email: string;
  locale: string;
  name?: string;
  answers?: Answer[];
  key?: string | undefined;
}

/** The same again for the same key, so that asking again replaces the link and its hold. */
function linkIdFor({ key }: Asker, request: LinkRequest): string {
  const { purpose } = request;
  const subject = purpose === 'book' ? request.groupId : purpose === 'join' && request.clubId;
  return idFor({ 'idempotency-key': key }, [purpose, subject]);
}

async function storeLink({ db, now }: Services, id: string, asker: Asker, request: LinkRequest) {
  const { email, locale, name = '', answers = [] } = asker;
  await inTransaction(db, async (transaction) => {
    const former = await findLink(db, transaction, id);
    const sentAgain = isOpen(former, now()) && former.person.email === email;
    const mailId = newId(db);
    const link = {
      secret: sentAgain ? former.secret : newToken(),
      request,
      person: { email, addressHash: hashAddress(email), name, answers, locale },
      mailId,
      lapseAt: addTime(now(), lifetimeOf(request)),
      used: false,
      expiresAt: addTime(now(), EXPLAINED_MS),
    };
    transaction.set(db.doc(DOCUMENTS.mailLink(id)), link, { merge: true });
    const task: MailLinkTask = { kind: 'mail-link', linkId: id, mailId };
    enqueue(db, transaction, { id: `mail-link_${mailId}`, task }, now());
  });
}

/** Has a link mailed. Nothing here looks at accounts, so neither a reply nor its timing tells of one. */
export async function askForLink(
  services: Services,
  asker: Asker,
  request: LinkRequest,
): Promise<{ email: string; heldUntil: Date | null }> {
  if (!services.settings.smtp) throw new Refusal('no-mail', phrase('refusals.noMail'));
  const { email } = asker;
  const linkId = linkIdFor(asker, request);

  async function hold(): Promise<Date | null> {
    if (request.purpose !== 'book') return null;
    const { groupId, guests } = request;
    const party = { linkId, addressHash: hashAddress(email), guests };
    const { heldUntil } = await services.sendCommand(groupId, { type: 'hold-by-mail', ...party });
    return heldUntil ? addTime(heldUntil, -(heldUntil.getTime() % MINUTE)) : null;
  }

  return withinLimits(services, email, 'asked', () =>
    withAllowance(services, 'visitorLinks', null, async () => {
      // First, so that the mail can tell of it. If what follows fails, the hold just lapses.
      const heldUntil = await hold();
      await storeLink(services, linkId, asker, request);
      return { email, heldUntil };
    }),
  );
}

export async function askToBook(
  services: Services,
  { groupId, guests, answers: given, ...asker }: z.output<typeof bookByMailInput>,
  locale: string,
): ReturnType<typeof askForLink> {
  const { questions } = await allowedGroup(services.db, groupId, null, 'see');
  const answers = takeAnswers(questions, given, [], 'unanswered');
  return askForLink(services, { ...asker, answers, locale }, { purpose: 'book', groupId, guests });
}

export async function askToJoin(
  services: Services,
  clubId: string,
  { invitation = '', ...asker }: z.output<typeof joinByMailInput>,
  locale: string,
): ReturnType<typeof askForLink> {
  const { db } = services;
  await readClub(db, db, clubId);
  if (invitation && !(await offeredRole(services, clubId, invitation))) throw badLink();
  return askForLink(services, { ...asker, locale }, { purpose: 'join', clubId, invitation });
}
