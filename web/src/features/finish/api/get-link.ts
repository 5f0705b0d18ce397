import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

/** What a mailed link is for. */
export type MailLink = ReplyOf<'GET /finish/{token}'>;

/** Whom an open link was sent to. */
export type Addressee = NonNullable<MailLink['person']>;

export function getLink(token: string): Promise<MailLink> {
  return api('GET /finish/{token}', { params: { token }, token: 'optional' });
}
