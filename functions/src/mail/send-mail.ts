import type { SendMailOptions } from 'nodemailer';
import { SITE } from '../domain/site';
import type { SmtpSettings } from '../settings';
import { errorCode } from '../store/passing-fault';

const TIMEOUT_MS = 20_000;

export type Mail = Omit<SendMailOptions, 'from' | 'to' | 'cc' | 'bcc'>;

/** Sends one mail to one address, so that no recipient can see another. */
export async function sendMail(smtp: SmtpSettings, address: string, mail: Mail): Promise<void> {
  // Loaded on first use: the function `api` shares this bundle and never sends mail.
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    host: smtp.host,
    port: smtp.port,
    secure: smtp.port === 465,
    // A password never travels in the clear.
    requireTLS: smtp.user !== undefined,
    auth: smtp.user === undefined ? undefined : { user: smtp.user, pass: smtp.password },
    dnsTimeout: TIMEOUT_MS,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  await transport.sendMail({
    ...mail,
    // A mail program would decode "=?utf-8?…?=" into whatever its author hid there.
    subject: mail.subject?.replaceAll('=?', '= ?'),
    from: { name: SITE.name, address: smtp.from },
    to: { name: '', address },
  });
}

/** Whether the server was reached and turned down just this recipient or message. */
export function isAboutThisMail(error: unknown): boolean {
  return errorCode(error) === 'EENVELOPE' || errorCode(error) === 'EMESSAGE';
}
