import type { SendMailOptions } from 'nodemailer';
import * as z from 'zod/mini';
import { SITE } from '../../domain/site';
import { withoutBidiControls } from '../../domain/input/visible-text';
import type { SmtpSettings } from '../settings';

const TIMEOUT_MS = 10_000;
/** A server may scan a mail before it confirms it, and giving up then makes a second copy. */
const CONFIRMING_MS = 45_000;

export type Mail = Omit<SendMailOptions, 'from' | 'to' | 'cc' | 'bcc'>;

/** For a mail that nobody asked for just now, with the address that stops such mail in one click. */
export function unsubscribeHeaders(url: string): Mail['headers'] {
  return {
    'Auto-Submitted': 'auto-generated',
    // Prepared, so that it is not folded: that breaks some signers' DKIM, which one-click needs.
    'List-Unsubscribe': { prepared: true, value: `<${url}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

/** Sends one mail to one address, so that no recipient can see another. */
export async function sendMail(
  smtp: SmtpSettings,
  siteUrl: string,
  address: string,
  mail: Mail,
): Promise<void> {
  // Loaded on first use: the function `api` shares this bundle and never sends mail.
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    host: smtp.host,
    // A function has no host name of its own, and some relays refuse a greeting from [127.0.0.1].
    name: new URL(siteUrl).hostname,
    port: smtp.port,
    secure: smtp.port === 465,
    // A password never travels in the clear.
    requireTLS: smtp.user !== undefined,
    auth: smtp.user === undefined ? undefined : { user: smtp.user, pass: smtp.password },
    dnsTimeout: TIMEOUT_MS,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: CONFIRMING_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  await transport.sendMail({
    ...mail,
    // A mail program would decode "=?utf-8?…?=" into whatever its author hid there.
    subject: withoutBidiControls(mail.subject ?? '').replaceAll('=?', '= ?'),
    from: { name: SITE.name, address: smtp.from },
    to: { name: '', address },
  });
}

const smtpError = z.partial(
  z.object({
    code: z.string(),
    command: z.string(),
    responseCode: z.number(),
    message: z.string(),
  }),
);

/** "Authentication required", which some servers only say once a recipient is named. */
const SIGN_IN_FIRST = 530;

/** Whose fault a failure to send is. `elsewhere` would meet every other mail too. */
export function faultOf(error: unknown): 'no-such-recipient' | 'this-mail' | 'elsewhere' {
  const { code, command, responseCode = 0, message } = smtpError.safeParse(error).data ?? {};
  if (command === 'RCPT TO' && responseCode !== SIGN_IN_FIRST) {
    return responseCode >= 500 ? 'no-such-recipient' : 'this-mail';
  }
  // nodemailer's word for a server that greeted, and then fell silent.
  const stalled = code === 'ETIMEDOUT' && message === 'Timeout';
  return stalled || code === 'EMESSAGE' ? 'this-mail' : 'elsewhere';
}
