import * as z from 'zod/mini';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { TooMany } from '../refusal';
import { listEntry } from '../storage/list-entry';
import { addTime, DAY, HOUR, instant } from '../time/instant';

const entries = z._default(z.array(listEntry({ id: z.string(), at: instant })), []);

/** `mailboxes/{hash}`: when links were asked for and mailed to one mailbox, oldest first. */
export const mailboxSchema = z.object({
  asked: entries,
  mailed: entries,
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

const WINDOWS = [
  { name: 'linksADay', period: DAY },
  { name: 'linksAnHour', period: HOUR },
] as const;

/** Throws a Refusal unless one more mail may follow these. Any hour counts, not only the clock's. */
export function mustAllowAnother(earlier: Mailbox['asked'], now: Date): void {
  for (const { name, period } of WINDOWS) {
    const most = LIMITS[name];
    const oldest = earlier.at(-most);
    const until = oldest && addTime(oldest.at, period);
    if (until && until > now) {
      throw new TooMany(phrase(`refusals.limits.${name}`, { most }), until, now);
    }
  }
}
