import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { startChild } from '../../../scripts/lib/child';
import { inRoot, scratch } from '../../../scripts/lib/folders';
import { runJob } from '../../src/app/jobs';
import { createServices } from '../../src/app/services';
import { sweepOnce } from '../../src/app/sweep';
import { signUpMany, type Account } from '../support/accounts';
import { addCrowd } from '../support/crowd';
import { START, test, type Site } from '../support/site';

/** A group of these members, whose place has just been changed. */
async function changedFor(site: Site, owner: Account, members: Account[]) {
  const id = await site.create(owner);
  for (const member of members) await site.book(member, id);
  await site.sweep();
  site.smtp.received.length = 0;
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { location: 'The hall' } });
}

const inMailingOrder = async (count: number) =>
  (await signUpMany(count)).sort((first, second) => (first.uid < second.uid ? -1 : 1));

const mailCounts = (site: Site, members: Account[]) =>
  members.map((one) => site.smtp.mailsTo(one).length);

async function expectOneBellEach(site: Site, members: Account[]) {
  for (const member of members) expect(await site.news(member)).toEqual(['booked', 'changed']);
}

test('with the mail server down the bell rings at once, and the mail follows', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  await changedFor(site, owner, [ann, bob]);
  await site.smtp.stop();
  await site.sweep();
  await site.sweep('2027-03-01T13:00Z');
  await expectOneBellEach(site, [ann, bob]);
  await site.smtp.start();
  await site.sweep('2027-03-01T14:00Z');
  expect(mailCounts(site, [ann, bob])).toEqual([1, 1]);
  await expectOneBellEach(site, [ann, bob]);
});

test('a trigger that fires three times at once, and again later, sends everything once', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  await changedFor(site, owner, [ann, bob]);
  for (const kind of ['notify-groups', 'mail']) {
    const [job] = await site.jobs();
    expect(job).toMatchObject({ task: { kind } });
    await Promise.all([1, 2, 3].map(() => runJob(site, job.id)));
    await runJob(site, job.id);
  }
  expect([mailCounts(site, [ann, bob]), await site.jobs()]).toEqual([[1, 1], []]);
  await expectOneBellEach(site, [ann, bob]);
});

test('a process killed between sending and recording repeats just that mail', async ({
  site,
  owner,
}) => {
  const members = await signUpMany(5);
  await changedFor(site, owner, members);

  const log = scratch('logs', 'killed-sweep.log');
  const env = { ...process.env, ...site.env, GCLOUD_PROJECT: 'demo-pastime' };
  const worker = inRoot('functions/test/support/sweep-process.ts');
  const sweeper = startChild(
    ['--import=tsx', worker, site.projectId, START.replace('12:00', '12:01')],
    log,
    { env },
  );
  site.smtp.beforeAccepting = async () =>
    site.smtp.received.length === 3 && sweeper.stop('SIGKILL');
  await sweeper.ended;
  expect(await site.jobs()).toMatchObject([{ state: 'running', task: { kind: 'mail' } }]);

  await site.sweep('2027-03-01T12:02Z');
  expect(site.smtp.received, 'while the lease lasts').toHaveLength(3);
  await site.sweep('2027-03-01T12:05Z');
  expect(mailCounts(site, members).sort()).toEqual([1, 1, 1, 1, 2]);
  await expectOneBellEach(site, members);
});

test('an address that is put off holds up nobody, and is set aside without being logged', async ({
  site,
  owner,
}) => {
  const members = await inMailingOrder(3);
  await changedFor(site, owner, members);
  site.smtp.refused.set(members[0].email, 451);
  await site.sweep();
  expect(mailCounts(site, members)).toEqual([0, 1, 1]);

  for (let day = 10; day <= 31; day++) await site.sweep(`2027-03-${day}T00:00Z`);
  expect(await site.jobs()).toMatchObject([
    { state: 'failed', lastError: expect.stringContaining('No mailbox for [address]') },
  ]);
});

test('a change to a group of 10,000 writes one job, which reaches them all', async ({
  site,
  owner,
  ann,
}) => {
  site.settings.smtp = null;
  const id = await site.create(owner, { maxMembers: 10_000 });
  await site.book(ann, id);
  await site.sweep();
  await addCrowd(site.db, id, ann, 9_999);
  const notices = async () => (await site.db.collectionGroup('notices').count().get()).data().count;

  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { location: 'The hall' } });
  expect([await notices(), (await site.jobs()).length]).toEqual([1, 1]);
  await site.sweep();
  expect(await notices()).toBe(1 + 10_000);
});

test('an address that is refused for good is tried once', async ({ site, owner }) => {
  const members = await inMailingOrder(3);
  await changedFor(site, owner, members);
  site.smtp.refused.set(members[0].email, 550);
  await site.sweep();
  expect([mailCounts(site, members), await site.jobs()]).toEqual([[0, 1, 1], []]);
});

test('a refused sender leaves the job whole, and loses no mail', async ({ site, owner }) => {
  const members = await signUpMany(4);
  await changedFor(site, owner, members);
  site.smtp.refused.set(site.env.MAIL_FROM, 550);
  await site.sweep();
  expect(await site.jobs()).toMatchObject([{ attempts: 1, task: { notices: { length: 4 } } }]);
  site.smtp.refused.clear();
  await site.sweep('2027-03-01T12:05Z');
  expect(mailCounts(site, members)).toEqual([1, 1, 1, 1]);
});

test('a mail that takes 22 s to confirm holds up nobody, and comes once', async ({
  site,
  owner,
}) => {
  const members = await inMailingOrder(6);
  await changedFor(site, owner, members);
  let whileStalled: number[] = [];
  site.smtp.beforeAccepting = async () => {
    if (site.smtp.received.length !== 2) return;
    // The delay is the mail server's behaviour under test.
    await setTimeout(22_000);
    whileStalled = mailCounts(site, members);
  };
  await site.sweep();
  await site.sweep('2027-03-01T13:00Z');
  expect([whileStalled, mailCounts(site, members)]).toEqual(Array(2).fill([1, 1, 1, 1, 1, 1]));
});

test('a sweep with a moved clock leaves a running job to its runner', async ({
  site,
  owner,
  ann,
}) => {
  await changedFor(site, owner, [ann]);
  const { db, settings } = site;
  const [live, moved] = [
    createServices({ db, settings }),
    createServices({ db, settings, now: () => new Date('2998-01-01') }),
  ];
  site.smtp.beforeAccepting = async () => site.smtp.received.length === 1 && sweepOnce(moved);
  for (const kind of ['notify-groups', 'mail']) {
    const job = (await site.jobs()).find(({ task }) => task.kind === kind);
    await runJob(live, job?.id ?? '');
  }
  expect([mailCounts(site, [ann]), await site.jobs()]).toEqual([[1], []]);
});

test('a later mail waits for one that is still on its way to the same person', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner);
  await site.book(ann, id);
  site.smtp.beforeAccepting = async () => {
    if (site.smtp.received.length > 1) return;
    await site.cancel(ann, id);
    await site.sweep();
    expect.soft(site.smtp.received).toHaveLength(1);
  };
  await site.sweep();
  await site.sweep('2027-03-01T12:05Z');
  expect(site.subjects(ann).map((subject) => subject?.split(':')[0])).toEqual([
    'You are booked',
    'You cancelled',
  ]);
});
