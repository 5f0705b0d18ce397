import * as z from 'zod/mini';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { TooMany } from '../refusal';
import { listEntry } from '../storage/list-entry';
import { addTime, DAY, HOUR, instant } from '../time/instant';

const entries = z._default(z.array(listEntry({ id: z.string(), at: instant })), []);

/** `mailboxes/{hash}`: when one mailbox had links asked for and mailed, and was invited, oldest first. */
export const mailboxSchema = z.object({
  asked: entries,
  mailed: entries,
  invited: entries,
  stoppedUntil: z._default(z.nullable(instant), null),
});

export type Mailbox = z.infer<typeof mailboxSchema>;

/** One spelling for the addresses that reach the same person, or the limits could be walked round. */
export function mailboxOf(email: string): string {
  const [local = '', domain = ''] = email.toLowerCase().split('@');
  const name = local.replace(/\+.*/, '');
  const atGoogle = ['gmail.com', 'googlemail.com'].includes(domain);
  return atGoogle ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
}

const LINK_WINDOWS = [
  { most: LIMITS.linksADay, period: DAY, reason: 'refusals.limits.linksADay' },
  { most: LIMITS.linksAnHour, period: HOUR, reason: 'refusals.limits.linksAnHour' },
] as const;

/** Invitations are counted apart, so that they cannot keep anyone from signing in. */
const WINDOWS = {
  asked: LINK_WINDOWS,
  mailed: LINK_WINDOWS,
  invited: [
    { most: LIMITS.invitedAMonth, period: 30 * DAY, reason: 'invitations.refusals.flood' },
    { most: LIMITS.invitedADay, period: DAY, reason: 'invitations.refusals.flood' },
  ],
} as const;

export type MailboxList = keyof typeof WINDOWS;

/** Throws a Refusal unless one more mail may follow these. Any hour counts, not only the clock's. */
export function mustAllowAnother(
  list: MailboxList,
  earlier: Mailbox[MailboxList],
  now: Date,
): void {
  for (const { most, period, reason } of WINDOWS[list]) {
    const oldest = earlier.at(-most);
    const until = oldest && addTime(oldest.at, period);
    if (until && until > now) {
      throw new TooMany(phrase(reason, { most }), until, now);
    }
  }
}
