import { afterEach, expect, vi } from 'vitest';
import { createServices } from '../../src/app/services';
import { DRAW, gate, lot, TURNS } from '../support/admission';
import { brokenInvariants } from '../support/invariants';
import { weekly } from '../support/series';
import { test } from '../support/site';
import { MIB, weighCommits } from '../support/weigh-commits';
import { runJob } from '../../src/app/jobs';

const emoji = (count: number) => '🎲'.repeat(count);

/** More than the index entries that change with any one document. */
const INDEX_BYTES = 8 * 1024;

afterEach(() => vi.restoreAllMocks());

test('1,000 of the largest requests are drawn within limits, to one result, late and twice', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const scale = weighCommits();
  const longest = { groupName: emoji(120), location: emoji(300), price: emoji(60) };
  const [id] = await weekly(site, owner, { ...TURNS, ...longest, maxMembers: 300 });
  const { db } = site;
  const group = db.doc(`groups/${id}`);
  const series = db.doc(`series/${(await site.group(id)).seriesId}`);
  await site.book(ann, id);
  const request = (await group.collection('bookings').doc(ann.uid).get()).data();
  const person = { userName: emoji(120), userPhoto: `https://example.org/${'p'.repeat(2_000)}` };
  const misses = new Map(Array.from({ length: 999 }, (_, index) => [`asker-${index}`, index % 3]));
  const everyone = [...misses];
  while (everyone.length > 0) {
    const writes = db.batch();
    for (const [userId, missed] of everyone.splice(0, 100)) {
      writes.set(group.collection('bookings').doc(userId), { ...request, ...person, userId });
      const miss = { at: new Date('2027-02-01'), placed: false };
      const draws = Object.fromEntries(
        Array.from({ length: missed }, (_, week) => [`w${week}`, miss]),
      );
      writes.set(series.collection('turns').doc(userId), { userId, draws });
    }
    await writes.commit();
  }
  await group.update({ requestCount: 1_000, requestedPlaces: 1_000 });
  expect((await site.book(bob, id)).body.code).toBe('requests-full');

  // An hour late, two instances take a step each, and a third dies in its step.
  site.setClock(new Date(Date.parse(DRAW) + 3_600_000));
  const step = () =>
    createServices({ db, now: site.now }).sendCommand(id, { type: 'meet-deadlines' });
  await step();
  const { seed } = (await group.get()).get('draw');
  await step();
  scale.onWrite = () => expect.unreachable('The instance died.');
  await expect(step()).rejects.toThrow('The instance died.');
  scale.onWrite = () => undefined;
  expect(await site.book(bob, id)).toMatchObject({ body: { status: 'requested' } });
  expect(await brokenInvariants(db, id, site.now())).toEqual([]);
  await Promise.all([step(), step()]);
  const jobs = async (kind: string) => (await site.jobs()).filter(({ task }) => task.kind === kind);
  // The jobs carry it to its end. Those that would tell 1,000 people are only counted.
  while ((await jobs('meet-deadlines')).length > 0) {
    for (const job of await jobs('meet-deadlines')) await runJob(site, job.id);
  }

  misses.set(ann.uid, 0);
  const expected = [...misses]
    .map(([userId, missed]) => ({ userId, missed, lot: lot(seed, userId) }))
    .sort((a, b) => b.missed - a.missed || (a.lot < b.lot ? -1 : 1))
    .map(({ userId, missed }, index) => {
      const result = index < 300 ? 'booked' : index < 500 ? 'waitlisted' : 'turned-away';
      return { userId, missed, rank: index + 1, result, status: result };
    });
  expect(await gate(site, owner, id).order()).toMatchObject({ seed, people: expected });
  expect(await site.statusOf(bob, id)).toBe('turned-away');
  expect((await group.get()).data()).toMatchObject({ requestCount: 0, turnedAwayCount: 501 });
  expect(await brokenInvariants(db, id, site.now())).toEqual([]);
  const told = (await jobs('notify-members'))
    .flatMap(({ task }) => task.notices)
    .flatMap(({ uid, news }) => (news.kind === 'drawn' ? uid : []));
  expect(told.sort()).toEqual([...misses.keys()].sort());
  expect(scale.heaviest(INDEX_BYTES)).toBeLessThan(10 * MIB);
});
