import { address, ports } from '../../../scripts/lib/ports';
import { call } from './backend';
import { changeAccount, createMember, type Member } from './members';
import { expect } from './test';

const INBOX = `${address(ports().inbox)}/api/email`;

export interface Mail {
  subject: string;
  text: string;
  html: string;
  from: { name: string; address: string }[];
  to: { address: string }[];
}

/** Mail goes only to verified addresses. */
export async function createVerifiedMember(name?: string): Promise<Member> {
  const member = await createMember(name);
  await changeAccount(member, { emailVerified: true });
  return member;
}

/** Waits for a mail to this address whose subject starts so, and gives the latest. */
export async function mailTo({ email }: Pick<Member, 'email'>, subject: string): Promise<Mail> {
  const isIt = (mail: Mail) => mail.to[0]?.address === email && mail.subject.startsWith(subject);
  const find = async () => (await call<Mail[]>('GET', INBOX, null)).findLast(isIt);
  await expect.poll(find, `a mail to ${email}: ${subject}`).toBeDefined();
  return (await find()) as Mail;
}

/** The link in a mail whose path starts so. */
export function linkIn({ text }: Mail, path: string): string {
  const link = text.split(/\s/).find((word) => word.includes(path));
  if (!link) throw new Error(`No link to ${path} in: ${text}`);
  return link;
}
