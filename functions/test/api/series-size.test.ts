import { afterEach, expect, vi } from 'vitest';
import type { Account } from '../support/accounts';
import { client } from '../support/client';
import { brokenInvariants } from '../support/invariants';
import { each, weekly } from '../support/series';
import { test, type Site } from '../support/site';
import { MIB, weighCommits } from '../support/weigh-commits';

const emoji = (count: number) => '🎲'.repeat(count);
const LONGEST = { groupName: emoji(120), description: emoji(5_000), location: emoji(300) };

afterEach(() => vi.restoreAllMocks());

const groupCount = async ({ db }: Site) =>
  (await db.collection('groups').count().get()).data().count;

/** Fills the one place of a group, and puts 200 in its line far faster than booking each would. */
async function fillLine(site: Site, id: string, model: Account) {
  await site.book(model, id);
  const group = site.db.doc(`groups/${id}`);
  const booking = (await group.collection('bookings').doc(model.uid).get()).data();
  const parties = Array.from({ length: 200 }, (_, index) => ({ ticket: index + 1, places: 1 }));
  const person = { userName: emoji(120), userPhoto: `https://example.org/${'p'.repeat(2_000)}` };
  const writes = site.db.batch();
  for (const { ticket } of parties) {
    const userId = `waiting-${ticket}`;
    writes.set(group.collection('bookings').doc(userId), {
      ...booking,
      ...person,
      userId,
      ticket,
      status: 'waitlisted',
    });
  }
  writes.set(group.collection('waitlist').doc('line'), { parties });
  await writes.update(group, { waitlistCount: parties.length }).commit();
}

test('520 of the largest meetings are deleted in steps, which go on after a failure', async ({
  site,
  owner,
  ann,
}) => {
  const scale = weighCommits();
  const ids = await weekly(site, owner, { ...LONGEST, repeat: { every: 'week', count: 52 } });
  const { seriesId } = await site.group(ids[0]);
  while (ids.length < 520) {
    site.setClock((await site.group(ids[ids.length - 2])).startsAt);
    const more = await site.call('POST', `/series/${seriesId}/meetings`, {
      as: owner,
      body: { count: 52 },
    });
    ids.push(...more.body.insertedIds);
  }
  for (const at of [468, 519]) await site.book(ann, ids[at]);

  scale.onWrite = (path) =>
    path === `groups/${ids[260]}` && expect.unreachable('The process dies.');
  expect(
    (await client(site.origin)('DELETE', `/groups/${ids[0]}?scope=later`, { as: owner })).status,
  ).toBe(500);
  const left = await groupCount(site);
  expect([left > 260, left < 520]).toEqual([true, true]);

  scale.onWrite = () => undefined;
  await site.sweep(new Date(site.now().getTime() + 5 * 60_000));
  expect([await groupCount(site), await site.jobs()]).toEqual([0, []]);
  expect((await site.notices(ann)).filter(({ news }) => news.kind === 'deleted')).toMatchObject([
    { meeting: { id: ids[468] }, others: [{ meeting: { id: ids[519] } }] },
  ]);
  expect((await site.db.collectionGroup('private').get()).empty).toBe(true);
  expect(scale.heaviest()).toBeLessThan(5 * MIB);
});

test('the maximum of 14 meetings with 200 waiting at each rises in steps, or not at all', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  site.settings.smtp = null;
  const scale = weighCommits();
  const ids = await weekly(site, owner, {
    ...LONGEST,
    maxMembers: 1,
    repeat: { every: 'week', count: 15 },
  });
  for (const id of ids.slice(1)) await fillLine(site, id, ann);
  const edit = (id: string, body: object) =>
    site.call('PATCH', `/groups/${id}`, { as: owner, body });

  // The first meeting is changed last, and its refusal must still come before any change.
  await edit(ids[0], { maxMembers: 300, minMembers: 300 });
  await site.book(bob, ids[0]);
  expect((await edit(`${ids[0]}?scope=later`, { maxMembers: 201 })).status).toBe(400);
  expect(await each(site, ids.slice(1), 'maxMembers')).toEqual(Array(14).fill(1));

  expect((await edit(`${ids[1]}?scope=later`, { maxMembers: 201 })).body).toEqual({
    modifiedCount: 14,
  });
  expect(await each(site, ids.slice(1), 'bookedCount')).toEqual(Array(14).fill(201));
  expect(await brokenInvariants(site.db, ids[1], site.now())).toEqual([]);
  expect(scale.heaviest()).toBeLessThan(5 * MIB);
});
