import { logger } from 'firebase-functions/logger';
import { expect, vi } from 'vitest';
import type { Account } from '../support/accounts';
import { groupFields, type Answer } from '../support/client';
import { test, type Site } from '../support/site';

/** How many go through before the first 429, and what that says. */
async function untilRefused(send: () => Promise<Answer>) {
  for (let accepted = 0; accepted <= 1_100; accepted++) {
    const { status, body, headers } = await send();
    if (status === 429)
      return { accepted, error: body.error, wait: Number(headers.get('Retry-After')) };
    expect(status).toBeLessThan(300);
  }
  return expect.unreachable();
}

const upTo = (seconds: number) =>
  expect.toSatisfy((wait) => wait > seconds - 10 && wait <= seconds);

test('a member may make 300 requests a minute, whatever others do', async ({ site, ann, bob }) => {
  expect(await untilRefused(() => site.cancel(ann, 'none'))).toEqual({
    accepted: 300,
    error: 'The limit is 300 requests a minute. Try again in 1 min.',
    wait: upTo(60),
  });
  expect((await site.cancel(bob, 'none')).status).toBe(200);
  site.setClock('2027-03-01T12:01:10Z');
  expect((await site.cancel(ann, 'none')).status).toBe(200);
});

const from = (address: string) => ({ headers: { 'X-Forwarded-For': `${address}, 192.0.2.200` } });

const feedPath = async (site: Site, as: Account): Promise<string> =>
  (await site.call('GET', '/me/calendar', { as })).body.url.replace(/.*\/api/, '');

test('one visitor uses up only their own requests, also with made-up links', async ({
  site,
  ann,
}) => {
  const feed = await feedPath(site, ann);
  const greedy = from('192.0.2.1');
  const madeUp = () => site.call('POST', `/unsubscribe/${'0'.repeat(40)}`, greedy);
  expect((await madeUp()).status).toBe(404);
  expect(await untilRefused(() => site.call('GET', '/features', greedy))).toMatchObject({
    accepted: 999,
    error: 'The limit is 1,000 requests a minute. Try again in 1 min.',
  });
  expect((await madeUp()).status).toBe(429);

  const throughCdn = { headers: { ...greedy.headers, 'Fastly-Client-IP': '192.0.2.3' } };
  for (const other of [from('192.0.2.2'), throughCdn, { ...greedy, as: ann }])
    expect((await site.call('GET', '/groups?search=park', other)).status).toBe(200);
  expect((await site.call('GET', feed, greedy)).status).toBe(200);
});

test('all visitors have one cap, which leaves members and real links alone', async ({
  site,
  owner,
  ann,
}) => {
  const [id, feed] = [await site.create(owner), await feedPath(site, ann)];
  site.setClock('2027-03-01T12:05Z');
  for (let calls = 0; calls < 6_000; calls++) site.throttle({ kind: 'visitor', id: `${calls}` });
  for (const path of ['/groups?search=park', `/groups/${id}/calendar.ics`, '/features']) {
    expect((await site.call('GET', path)).status).toBe(429);
    expect((await site.call('GET', path, { as: { ...ann, token: 'made.up' } })).status).toBe(429);
    expect((await site.call('GET', path, { as: ann })).status).toBe(200);
  }
  expect((await site.call('GET', feed)).status).toBe(200);
});

test('a secret link has 300 requests a minute of its own', async ({ site, ann, bob }) => {
  const [hers, his] = [await feedPath(site, ann), await feedPath(site, bob)];
  const id = hers.split('/')[2];
  for (let calls = 0; calls < 295; calls++) site.throttle({ kind: 'token', id });
  expect(await untilRefused(() => site.call('GET', hers))).toMatchObject({ accepted: 5 });
  expect((await site.call('GET', his)).status).toBe(200);
});

test('50 new groups a day, where a series counts once and a refusal not at all', async ({
  site,
  owner,
}) => {
  const post = (changes = {}) =>
    site.call('POST', '/groups', { as: owner, body: groupFields(changes) });
  await post({ repeat: { every: 'week', count: 52 } });
  await post({ startDate: '2001-01-01' });
  expect(await untilRefused(post)).toMatchObject({ accepted: 49, wait: upTo(12 * 3_600) });
  site.setClock('2027-03-02T12:01Z');
  expect((await post()).status).toBe(201);
});

test('30 announcements a day', async ({ site, owner }) => {
  const id = await site.create(owner);
  const announce = () =>
    site.call('POST', `/groups/${id}/announcements`, { as: owner, body: { text: 'Hi' } });
  expect(await untilRefused(announce)).toMatchObject({
    accepted: 30,
    error: expect.stringContaining('30 announcements a day'),
  });
});

test('a burst does not get past an allowance', async ({ site, ann }) => {
  const body = { name: 'A', email: 'a@example.org', message: 'Hi' };
  await Promise.all(
    Array.from({ length: 30 }, () => site.call('POST', '/contact', { as: ann, body })),
  );
  await untilRefused(() => site.call('POST', '/contact', { as: ann, body }));
  expect((await site.db.collection('contactMessages').get()).size).toBe(20);
});

test('60 messages an hour from visitors together, and 20 a day from a member', async ({
  site,
  ann,
}) => {
  const body = { name: 'A', email: 'a@example.org', message: 'Hi' };
  expect(await untilRefused(() => site.call('POST', '/contact', { body }))).toMatchObject({
    accepted: 60,
    wait: upTo(3_600),
  });
  expect(await untilRefused(() => site.call('POST', '/contact', { as: ann, body }))).toMatchObject({
    accepted: 20,
  });
});

test('messages do not use up reports', async ({ site, owner, ann }) => {
  const id = await site.create(owner);
  const body = { name: 'A', email: 'a@example.org', message: 'Hi', reason: 'Spam' };
  for (const [as, accepted] of [
    [ann, 20],
    [undefined, 60],
  ] as const) {
    await untilRefused(() => site.call('POST', '/contact', { as, body }));
    expect(
      await untilRefused(() => site.call('POST', `/groups/${id}/reports`, { as, body })),
    ).toMatchObject({ accepted, error: expect.stringContaining(`${accepted} reports`) });
  }
});

test('a report reaches the operator and not the organiser', async ({ site, owner, ann }) => {
  const id = await site.create(owner);
  await site.call('POST', `/groups/${id}/reports`, {
    as: ann,
    body: { reason: 'It sells watches.' },
  });
  await site.sweep();
  expect(site.smtp.received).toMatchObject([
    {
      to: ['operator@example.org'],
      mail: { text: expect.stringMatching(new RegExp(`It sells watches.*/all-group/${id}`, 's')) },
    },
  ]);
  expect(await site.notices(owner)).toEqual([]);
});

test('logs of failures hold no address, token or meeting link', async ({ site, owner, ann }) => {
  const logs = [vi.spyOn(logger, 'warn'), vi.spyOn(logger, 'error')];
  const meetLink = 'https://meet.example.org/secret-room';
  const id = await site.create(owner, { meetingType: 'online', meetLink });
  site.smtp.refused.set(ann.email, 451);
  await site.book(ann, id);
  await site.sweep();
  await site.db.doc(`groups/${id}/private/access`).update({ arrivalNote: 7 });
  const headers = { Authorization: `Bearer ${ann.token}` };
  expect(
    (await fetch(`${site.origin}/api/groups/${id}?email=${ann.email}`, { headers })).status,
  ).toBe(500);

  const entries = logs.map(({ mock }) => mock.calls);
  expect(entries.map(({ length }) => length)).toEqual([1, 1]);
  const logged = JSON.stringify(entries, (_, value) =>
    value instanceof Error ? value.stack : value,
  );
  for (const secret of [ann.email, ann.token, meetLink]) expect(logged).not.toContain(secret);
});
