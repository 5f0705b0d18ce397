import type { Firestore, WriteBatch } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { chooseLanguage } from '../../domain/language/choose-language';
import { phrase } from '../../domain/language/phrase';
import { Refusal } from '../../domain/refusal';
import { SITE } from '../../domain/site';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Caller } from '../../platform/auth/authenticate';
import { newId } from '../../platform/firestore/new-id';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { describeError } from '../../platform/jobs/run-job';
import { siteLinks } from '../../platform/mail/mail-body';
import { readMailLocale } from '../../platform/mail/mail-locale';
import { renderMail } from '../../platform/mail/render-mail';
import { sendMail } from '../../platform/mail/send-mail';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { sendByEmailJs } from '../contact/email-js';
import type { StoredHealth } from './stored-health';

export const testMailTask = z.object({ kind: z.literal('test-mail'), uid: z.string() });

type TestMailTask = z.infer<typeof testMailTask>;

function note(db: Firestore, writes: WriteBatch, test: StoredHealth['test']): void {
  writes.set(db.doc(DOCUMENTS.health()), { test }, { merge: true });
}

/** By a job, as that is how real mail goes, and only jobs have the mail server's password. */
export async function startTestMail(services: Services, { uid, verified }: Caller): Promise<void> {
  const { db, now, settings } = services;
  if (!settings.smtp && !settings.emailJs)
    throw new Refusal('no-mail', phrase('refusals.operator.noMail'));
  if (!verified) throw new Refusal('unverified', phrase('refusals.operator.noAddress'));
  await withAllowance(services, 'testMails', uid, async () => {
    const writes = db.batch();
    const task: TestMailTask = { kind: 'test-mail', uid };
    enqueue(db, writes, { id: `test-mail_${newId(db)}`, task }, now());
    note(db, writes, { state: 'sending', at: now(), error: null });
    await writes.commit();
  });
}

async function send({ auth, db, settings }: Services, uid: string) {
  const { t, locale } = chooseLanguage([await readMailLocale(db, uid)]);
  const { smtp, emailJs, siteUrl } = settings;
  const { email = '' } = await auth.getUser(uid);
  const body = {
    title: t('mail.test.title', { site: SITE.name }),
    lines: [t('mail.test.line')],
    action: { label: t('mail.test.open'), url: `${siteUrl}/admin` },
    footer: siteLinks(siteUrl, t),
  };
  const mail = renderMail(body, locale, siteUrl);
  if (smtp) await sendMail(smtp, siteUrl, email, mail);
  if (emailJs) await sendByEmailJs(emailJs, { name: SITE.name, email, message: mail.text });
}

/** It tries once, as the operator is waiting to hear. */
export const sendTestMail: JobStep<TestMailTask> = async ({ uid }, writes, services) => {
  const error = await send(services, uid).then(() => null, describeError);
  note(services.db, writes, {
    state: error === null ? 'sent' : 'failed',
    at: services.now(),
    error,
  });
  return null;
};
