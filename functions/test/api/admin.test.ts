import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { COMMANDS } from '../../../scripts/admin/commands';
import { inRoot } from '../../../scripts/lib/folders';
import { startClub } from '../support/clubs';
import { brokenInvariants } from '../support/invariants';
import { test, type Site } from '../support/site';

const admin = (site: Site, name: string, argument = '') => COMMANDS[name].run(site, argument);

test('lists reports and contact messages', async ({ site, owner }) => {
  expect(await admin(site, 'reports')).toBe('None.');
  const id = await site.create(owner);
  await site.call('POST', `/groups/${id}/reports`, { body: { reason: 'Spam \u001b[2J' } });
  await site.call('POST', '/contact', {
    body: { name: 'Jo', email: 'jo@example.org', message: 'Hello' },
  });
  expect(await admin(site, 'reports')).toMatch(
    new RegExp(`a visitor.*id ${id}, owner ${owner.uid}.*Spam \\[2J`, 's'),
  );
  expect(await admin(site, 'messages')).toMatch(
    /Jo {2}jo@example.org {2}\(not sent on\)\n {4}Hello$/,
  );
});

test('lists a job that was set aside, and retries it', async ({ site }) => {
  await site.smtp.stop();
  await site.call('POST', '/contact', {
    body: { name: 'Jo', email: 'jo@example.org', message: 'Hello' },
  });
  for (let day = 10; day <= 31; day++) await site.sweep(`2027-03-${day}T00:00Z`);
  const [, id] =
    /^(\S+) {2}failed after 12 tries: .*ECONNREFUSED/.exec(await admin(site, 'jobs')) ?? [];

  await site.smtp.start();
  await admin(site, 'retry', id);
  await site.sweep();
  expect([site.smtp.received.length, await admin(site, 'jobs')]).toEqual([1, 'None.']);
  await expect(admin(site, 'retry', id)).rejects.toThrow('noJob');
});

test('removes a group with notice, and disables its owner', async ({ site, owner, ann }) => {
  const id = await site.create(owner, { repeat: { every: 'week', count: 3 } });
  await site.book(ann, id);
  await site.sweep();
  expect(await admin(site, 'remove-group', id.replace(/0$/, '1'))).toBe(
    'Deleted "Sunday Park Sketchers", 3 meetings.',
  );
  await site.sweep();
  expect(await site.news(ann)).toEqual(['booked', 'deleted']);

  await admin(site, 'disable', owner.email);
  await expect(site.create(owner)).rejects.toThrow('account-disabled');
  await admin(site, 'enable', owner.uid);
  expect((await site.auth.getUser(owner.uid)).disabled).toBe(false);
});

test('removes a club with its groups', async ({ site, owner }) => {
  const club = await startClub(site, owner);
  const id = await club.create();
  expect(await admin(site, 'remove-club', club.id)).toMatch(/^Deleted "Chess Circle"/);
  await site.sweep();
  expect([(await club.read()).code, (await site.group(id)).code]).toEqual([
    'club-not-found',
    'group-not-found',
  ]);
});

test('finds a wrong count and repairs it, giving the room to the line', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, { maxMembers: 1 });
  await site.book(ann, id);
  await site.book(bob, id, { waitlist: true });
  expect(await admin(site, 'audit')).toBe('The invariants hold in all 1 groups.');

  await site.db.doc(`groups/${id}/bookings/${ann.uid}`).delete();
  await expect(admin(site, 'audit')).rejects.toThrow(
    `${id} counts 1 places, but 0 are booked\n${id} has room for a party that waits\n${id} shows faces that differ from its bookings`,
  );
  await admin(site, 'repair', id);
  expect([await brokenInvariants(site.db, id), await site.statusOf(bob, id)]).toEqual([
    [],
    'booked',
  ]);

  await site.db.doc(`groups/${id}/going/${bob.uid}`).delete();
  await admin(site, 'repair', id);
  expect(await brokenInvariants(site.db, id)).toEqual([]);
});

test('the commands run from a shell, and name what is wrong with their arguments', async ({
  ann,
}) => {
  const run = (...args: string[]) =>
    promisify(execFile)(process.execPath, [inRoot('scripts/run.js'), ...args]);
  expect((await run('admin', 'disable', ann.email)).stdout).toBe(`User ${ann.uid} is disabled.\n`);
  await expect(run('admin', 'repair')).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('repair <group id>'),
  });
  await expect(run('sweep', '--now', 'tomorrow')).rejects.toMatchObject({
    stderr: expect.stringContaining('--now takes an ISO time'),
  });
  expect((await run('sweep', '--now', '2001-01-01T00:00Z')).stdout).toMatch(
    /^Swept as at 2001-01-01T00:00:00.000Z/,
  );
});
