import { expect } from 'vitest';
import { COMMANDS } from '../../../scripts/admin/commands';
import { tick } from '../support/clubs';
import { startOperator } from '../support/operator';
import { test } from '../support/site';

const CONTACT = { name: 'Jo', email: 'jo@example.org', message: 'Hello' };

test('a message that could not be mailed on is read, shows in the health, and is retried', async ({
  site,
}) => {
  const operator = await startOperator(site);
  expect(await operator.get('/health')).toMatchObject({
    sweptAt: null,
    oldestJob: null,
    mail: { notices: true, forwarding: true, lastError: null, test: null },
  });
  await site.smtp.stop();
  await site.call('POST', '/contact', { body: CONTACT });
  const oldestJob = { kind: 'contact', since: expect.stringMatching(/^2027-03-01T12:00/) };
  expect(await operator.get('/health')).toMatchObject({ oldestJob, failingJobs: 0 });

  await site.sweep('2027-03-01T15:00Z');
  const lastError = expect.stringContaining('ECONNREFUSED');
  expect(await operator.get('/health')).toMatchObject({
    sweptAt: expect.stringMatching(/^2027-03-01T15:00/),
    oldestJob,
    failingJobs: 1,
    mail: { lastError },
  });
  const [job] = await operator.get('/jobs');
  expect(job).toMatchObject({ kind: 'contact', state: 'waiting', attempts: 1, lastError });
  expect(await operator.get('/messages')).toMatchObject([{ ...CONTACT, sentAt: null, job }]);
  expect(await COMMANDS.jobs.run(site, '')).toBe(
    `${job._id}  waiting after 1 tries: ${job.lastError}`,
  );

  await site.smtp.start();
  const retry = async () => (await operator.call('POST', `/jobs/${job._id}/retry`)).body;
  expect([await retry(), await retry()]).toEqual([{ modifiedCount: 1 }, { modifiedCount: 0 }]);
  // Nothing has run yet.
  expect(await operator.get('/health')).toMatchObject({ failingJobs: 1, mail: { lastError } });
  await site.sweep();
  expect(await operator.get('/messages')).toMatchObject([
    { sentAt: expect.any(String), job: null },
  ]);
  expect(await operator.get('/health')).toMatchObject({
    oldestJob: null,
    mail: { lastError: null },
  });
  expect([site.smtp.received.length, (await operator.get('/log'))[0]]).toMatchObject([
    1,
    { action: 'retry', operatorName: operator.name, title: 'contact' },
  ]);
});

test('jobs that are planned for later neither count as waiting nor hide one that fails', async ({
  site,
}) => {
  const operator = await startOperator(site);
  await site.smtp.stop();
  await site.call('POST', '/contact', { body: CONTACT });
  await site.sweep();
  const writes = site.db.batch();
  const planned = { state: 'waiting', attempts: 0, lastError: null, runAt: new Date('2999-01-01') };
  for (let count = 0; count < 60; count++) {
    const createdAt = new Date(count === 0 ? '2020-01-01' : '2027-04-01');
    writes.set(site.db.doc(`jobs/${count}`), { ...planned, task: { kind: 'tally' }, createdAt });
  }
  await writes.commit();
  expect(await operator.get('/jobs')).toMatchObject([{ kind: 'contact' }]);
  expect((await operator.get('/health')).oldestJob.kind).toBe('contact');
});

test('mail that was set aside still counts as failing', async ({ site }) => {
  const operator = await startOperator(site);
  await site.smtp.stop();
  await site.call('POST', '/contact', { body: CONTACT });
  await (await site.db.collection('jobs').get()).docs[0].ref.update({ attempts: 11 });
  await site.sweep();
  expect(await operator.get('/jobs')).toMatchObject([{ state: 'failed' }]);
  expect((await operator.get('/health')).mail.lastError).toContain('ECONNREFUSED');
});

test('a test mail goes to the operator, and its failure is told with the cause', async ({
  site,
}) => {
  const operator = await startOperator(site);
  const outcome = async () => (await operator.get('/health')).mail.test;
  await operator.call('POST', '/test-mail');
  expect((await outcome()).state).toBe('sending');
  await site.sweep();
  expect(await outcome()).toMatchObject({ state: 'sent', error: null });
  expect(site.subjects(operator)).toEqual(['A test mail from Pastime']);

  site.smtp.refused.set('pastime@example.org', 550);
  await operator.call('POST', '/test-mail');
  await site.sweep();
  expect(await outcome()).toMatchObject({ state: 'failed', error: expect.stringContaining('550') });
  expect(await site.jobs()).toEqual([]);

  site.settings.smtp = null;
  expect((await operator.call('POST', '/test-mail')).body.code).toBe('no-mail');
  expect((await operator.get('/health')).mail).toMatchObject({ notices: false, forwarding: false });
});

test('dates, bookings and attendance are counted by month', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const operator = await startOperator(site);
  const on = (startDate: string, time: string) =>
    site.create(owner, { startDate, time, timeZone: 'UTC' });
  const [march, april, off] = [
    await on('2027-03-31', '12:00'),
    await on('2027-04-01', '00:00'),
    await on('2027-04-02', '12:00'),
  ];
  for (const who of [ann, bob, cai]) await site.book(who, march);
  await site.cancel(cai, march);
  await site.book(ann, april);
  await site.call('POST', `/groups/${off}/call-off`, { as: owner, body: { reason: 'Rain' } });
  site.setClock('2027-03-31T12:05Z');
  await tick(site, march, ann);

  site.setClock('2027-04-10T00:00Z');
  const months = await operator.get('/months');
  expect([months.length, months[0]]).toEqual([
    12,
    { month: '2026-05', groups: 0, bookings: 0, attended: 0 },
  ]);
  expect(months.slice(-2)).toEqual([
    { month: '2027-03', groups: 1, bookings: 2, attended: 1 },
    { month: '2027-04', groups: 1, bookings: 1, attended: 0 },
  ]);
});
