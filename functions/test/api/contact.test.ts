import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect } from 'vitest';
import { readSettings } from '../../src/platform/settings';
import { test, type Site } from '../support/site';

const message = {
  name: 'Jörg "Ace" Weiß',
  email: 'joerg@example.org',
  message: 'Hello,\n<b>there</b>',
};

async function post(site: Site, body: object = message) {
  const { insertedId } = (await site.call('POST', '/contact', { body })).body;
  return async () => (await site.db.doc(`contactMessages/${insertedId}`).get()).data();
}

test('a message is stored, and then mailed to the operator as text', async ({ site }) => {
  const stored = await post(site, { ...message, name: `${message.name}\r\nBcc: spy@example.org` });
  expect(await stored()).toMatchObject({ message: message.message, sentAt: null });
  await site.sweep();

  const [{ to, mail }, ...others] = site.smtp.received;
  expect([to, others, mail.html]).toEqual([['operator@example.org'], [], false]);
  expect(mail.text).toContain(message.message);
  expect(mail.replyTo?.value).toEqual([
    { name: `${message.name} Bcc: spy@example.org`, address: message.email },
  ]);
  expect((await stored())?.sentAt).not.toBeNull();
});

test('a message or report that is sent again with its key arrives once', async ({
  site,
  owner,
  ann,
}) => {
  const body = { ...message, reason: 'Spam' };
  for (const path of ['/contact', `/groups/${await site.create(owner)}/reports`]) {
    for (const as of [ann, undefined]) {
      const send = async (key: string) =>
        (await site.call('POST', path, { as, body, headers: { 'Idempotency-Key': key } })).body;
      const [first, atOnce] = await Promise.all([send('one'), send('one')]);
      await site.sweep();
      expect([atOnce, await send('one')]).toEqual([first, first]);
      expect(await send('two')).not.toEqual(first);
      await site.sweep();
      expect(site.smtp.received.splice(0)).toHaveLength(2);
    }
  }
});

test('a name that was stored with an override does not reverse the subject', async ({ site }) => {
  const { insertedId } = (await site.call('POST', '/contact', { body: message })).body;
  await site.db.doc(`contactMessages/${insertedId}`).update({ name: '\u202eAda' });
  await site.sweep();
  expect(site.smtp.received[0].mail.subject).toBe('Pastime: a message from Ada');
});

test('a message outlasts a mail server that is down', async ({ site }) => {
  await site.smtp.stop();
  await post(site);
  await site.sweep();
  await site.smtp.start();
  await site.sweep();
  expect(site.smtp.received).toHaveLength(0);
  await site.sweep('2027-03-01T12:05Z');
  expect(site.smtp.received).toHaveLength(1);
});

test('with no way to send it, a message is kept and its job is set aside', async ({ site }) => {
  site.settings.smtp = null;
  const stored = await post(site);
  for (let day = 10; day <= 31; day++) await site.sweep(`2027-03-${day}T00:00Z`);
  expect(await site.jobs()).toMatchObject([
    {
      state: 'failed',
      attempts: 12,
      runAt: null,
      lastError: expect.stringContaining('Neither EmailJS'),
    },
  ]);
  expect(await stored()).toMatchObject(message);
});

test('EmailJS is tried until it takes the message, through 403, 429 and silence', async ({
  site,
  onTestFinished,
}) => {
  const answers = [403, 429, null, 200];
  const requests: unknown[] = [];
  const emailJs = createServer(async (request, response) => {
    requests.push([request.method, request.url, await json(request)]);
    const status = answers.shift();
    if (status) response.writeHead(status).end('As scripted');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void emailJs.close().closeAllConnections());
  await once(emailJs, 'listening');
  site.settings.emailJs = readSettings({
    EMAILJS_URL: `http://127.0.0.1:${(emailJs.address() as AddressInfo).port}`,
    EMAILJS_SERVICE_ID: 'service',
    EMAILJS_TEMPLATE_ID: 'template',
    EMAILJS_PUBLIC_KEY: 'public',
    EMAILJS_PRIVATE_KEY: 'private',
  }).emailJs;

  const stored = await post(site);
  for (const [hour, cause] of [/403/, /429/, /timeout/].entries()) {
    await site.sweep(`2027-03-02T0${hour}:00Z`);
    expect(await site.jobs()).toMatchObject([
      { state: 'waiting', lastError: expect.stringMatching(cause) },
    ]);
  }
  await site.sweep('2027-03-02T04:00Z');

  const body = {
    lib_version: expect.any(String),
    user_id: 'public',
    service_id: 'service',
    template_id: 'template',
    template_params: message,
    accessToken: 'private',
  };
  expect(requests).toEqual(Array(4).fill(['POST', '/api/v1.0/email/send', body]));
  expect([await site.jobs(), site.smtp.received]).toEqual([[], []]);
  expect((await stored())?.sentAt).not.toBeNull();
});
