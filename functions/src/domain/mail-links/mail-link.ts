import * as z from 'zod/mini';
import { clubUrl } from '../clubs/club';
import { groupUrl } from '../groups/group-urls';
import { LIMITS } from '../limits';
import { DAY, HOUR, instant, MINUTE } from '../time/instant';
import { answerSchema } from '../bookings/answers';

/** What a link does once it has signed its holder in. */
const requestSchema = z.discriminatedUnion('purpose', [
  z.object({ purpose: z.literal('book'), groupId: z.string(), guests: z.number() }),
  z.object({ purpose: z.literal('join'), clubId: z.string(), invitation: z.string() }),
  z.object({ purpose: z.literal('sign-in'), next: z.string() }),
  z.object({ purpose: z.literal('invitation'), clubId: z.string() }),
]);

/** What a visitor can ask for. An invitation comes from an organiser instead. */
export type LinkRequest = Exclude<z.infer<typeof requestSchema>, { purpose: 'invitation' }>;

/** `mailLinks/{id}`. Once it is used or has lapsed it names nobody, and only says where to go on. */
export const mailLinkSchema = z.object({
  id: z.string(),
  secret: z.string(),
  request: requestSchema,
  person: z.nullable(
    z.object({
      email: z.string(),
      addressHash: z.string(),
      name: z.string(),
      answers: z._default(z.array(answerSchema), []),
      /** Of the page that they asked on, or that their inviter used. */
      locale: z._default(z.string(), ''),
    }),
  ),
  /** The latest mail that was asked for. An earlier one that has not gone yet is dropped. */
  mailId: z.string(),
  /** The start of its group, as its mail gave it. */
  mailedStart: z._default(z.nullable(instant), null),
  lapseAt: z.nullable(instant),
  used: z.boolean(),
  /** Of an invitation. It outlasts the address, so that the mail's ways to opt out still work. */
  invited: z._default(
    z.nullable(
      z.object({
        at: instant,
        mailboxHash: z.string(),
        stopKey: z.string(),
        /** Its mail has not gone and is not being sent, so another job may take it over. */
        unmailed: z._default(z.boolean(), false),
      }),
    ),
    null,
  ),
});

export type MailLink = z.infer<typeof mailLinkSchema>;

export type OpenLink = MailLink & { person: NonNullable<MailLink['person']>; lapseAt: Date };

export type Invitation = MailLink & {
  request: { purpose: 'invitation' };
  invited: NonNullable<MailLink['invited']>;
};

export function isInvitation(link: MailLink | null): link is Invitation {
  return link?.request.purpose === 'invitation' && link.invited !== null;
}

/** The fields of a link that is used or has lapsed. */
export const CLOSED = { person: null, lapseAt: null } as const;

/** How long a link that no longer works can still say what it was for. */
export const EXPLAINED_MS = 30 * DAY;

export function isOpen(link: MailLink | null, now: Date): link is OpenLink {
  return link?.person != null && link.lapseAt !== null && link.lapseAt > now;
}

/** Short of its days, so that a sweep has erased the address within them. */
export function lifetimeOf({ purpose }: MailLink['request']): number {
  if (purpose === 'sign-in') return HOUR;
  return (purpose === 'invitation' ? LIMITS.invitationDays : 1) * DAY - 10 * MINUTE;
}

/** The path of the page that a link leads on to. */
export function nextPath({ request, used }: MailLink): string {
  if (request.purpose === 'sign-in') return request.next;
  if (request.purpose === 'book') return groupUrl('', request.groupId);
  if (request.purpose === 'invitation') return clubUrl('', request.clubId);
  const { clubId, invitation } = request;
  return clubUrl('', clubId) + (invitation && !used ? `?invitation=${invitation}` : '');
}

/** Enough for its owner to know it: "j•••@example.org". */
export function partlyHidden(email: string): string {
  return email.replace(/^(.).*@/, '$1•••@');
}
