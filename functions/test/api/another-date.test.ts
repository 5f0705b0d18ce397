import { expect } from 'vitest';
import { signUp } from '../support/accounts';
import { gate, lastMail, minutesOn } from '../support/admission';
import { groupFields } from '../support/client';
import { startClub } from '../support/clubs';
import { test } from '../support/site';

const COPY = { startDate: '2027-03-11', timeZone: 'UTC', visibility: 'link' };

test('another date invites exactly those who missed out, once, and is no news to the club', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  const [left, asking] = [await signUp(), await signUp()];
  for (const one of [ann, bob, cai]) await club.join(one);
  const full = await club.create({ maxMembers: 1 });
  for (const one of [ann, bob, left]) await site.book(one, full, { waitlist: true });
  await site.cancel(left, full);
  await gate(site, owner, full).edit({ admission: 'approval' });
  await site.book(asking, full);
  await site.sweep(minutesOn(site.now(), 10));
  site.smtp.received.length = 0;

  const body = groupFields({ ...COPY, clubId: club.id, overflowOf: full });
  const send = () =>
    site.call('POST', '/groups', { as: owner, body, headers: { 'Idempotency-Key': 'k' } });
  const { insertedId } = (await send()).body;
  expect((await send()).body.insertedId).toBe(insertedId);
  await site.sweep(minutesOn(site.now(), 10));
  expect(site.smtp.received.map(({ to }) => to)).toEqual([[bob.email]]);
  expect(lastMail(site, bob)).toMatchObject({
    subject: 'Another date for you: Sunday Park Sketchers',
    text: expect.stringMatching(
      new RegExp(`Mar 9[^]*When: Thu.*Mar 11[^]*/all-group/${insertedId}`),
    ),
  });
  expect(await site.statusOf(bob, full)).toBe('waitlisted');
});

test('it is not shown to one who may not see it, nor mailed once it is called off', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  await club.join(bob);
  const full = await club.create({ maxMembers: 1 });
  for (const one of [ann, bob, cai]) await site.book(one, full, { waitlist: true });
  await site.sweep('2027-03-10T00:00:00Z');
  await site.smtp.stop();
  const copy = await club.create({ ...COPY, visibility: 'members', overflowOf: full });
  await site.sweep();
  const invited = async (one) =>
    (await site.notices(one)).some(({ news }) => news?.kind === 'another-date');
  expect([await invited(bob), await invited(cai)]).toEqual([true, false]);
  await gate(site, owner, copy).call('POST', '/call-off', { reason: 'Rain' });
  await site.smtp.start();
  await site.sweep('2027-03-10T06:00:00Z');
  expect(site.subjects(bob).join()).not.toContain('Another date');
});

test("it is refused for someone else's group, and as a series", async ({ site, owner, ann }) => {
  const full = await site.create(owner);
  const create = (as, more = {}) =>
    site.call('POST', '/groups', { as, body: groupFields({ overflowOf: full, ...more }) });
  expect((await create(ann)).status).toBe(403);
  expect((await create(owner, { overflowOf: 'gone' })).status).toBe(404);
  expect((await create(owner, { repeat: { every: 'week', count: 2 } })).status).toBe(400);
  expect((await site.call('GET', '/groups')).body).toHaveLength(1);
});
