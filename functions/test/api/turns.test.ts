import { describe, expect } from 'vitest';
import { signUp, type Account } from '../support/accounts';
import { DRAW, gate, lastMail, lot, STARTED, TURNS } from '../support/admission';
import { mailedEntries } from '../support/calendars';
import { deleteAccountOf, startClub } from '../support/clubs';
import { dump } from '../support/dump';
import { brokenInvariants } from '../support/invariants';
import { visitor } from '../support/mail-links';
import { weekly } from '../support/series';
import { test, type Site } from '../support/site';

const ONE = { ...TURNS, maxMembers: 1 };

/** Three weeks with one place each, of which the first is drawn between these two. */
async function afterFirstWeek(site: Site, owner: Account, ...two: Account[]) {
  const weeks = (await weekly(site, owner, ONE)).map((id) => ({ id, ...gate(site, owner, id) }));
  await weeks[0].asked(...two);
  await weeks[0].draw();
  const [winner, loser] = await weeks[0].ranked(...two);
  await weeks[2].asked(winner, loser);
  /** Of the winner and the loser, as the third week's draw would count them. */
  async function misses() {
    await site.sweep();
    const { people } = await weeks[2].order();
    return [winner, loser].map(({ uid }) => people.find(({ userId }) => userId === uid)?.missed);
  }
  return { weeks, winner, loser, misses };
}

test('a request takes no place, and the draw tells each their result and why', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const [id] = await weekly(site, owner, { ...ONE, arrivalNote: 'Door code 4711', price: '£4' });
  const night = gate(site, owner, id);
  expect(await site.book(ann, id)).toMatchObject({ status: 201, body: { status: 'requested' } });
  expect(await site.book(ann, id)).toMatchObject({ status: 200, body: { status: 'requested' } });
  await night.asked(bob);
  const seen = await site.group(id, ann);
  expect(seen).toMatchObject({
    bookedCount: 0,
    requestCount: 2,
    drawAt: '2027-03-07T10:30:00.000Z',
  });
  expect(seen.arrivalNote).toBeUndefined();
  await site.sweep('2027-03-07T10:29:00Z');
  expect(lastMail(site, ann).text).toMatch(/have one yet\. The draw is on Sun.*Mar 7.*10:30/);
  expect(lastMail(site, ann).text).toContain('Withdraw your request');
  expect(await night.order()).toMatchObject({
    seed: null,
    people: [{ rank: null }, { rank: null }],
  });

  await site.sweep(DRAW);
  const { seed } = await night.order();
  const [winner, loser] = [ann, bob].sort((a, b) => (lot(seed, a.uid) < lot(seed, b.uid) ? -1 : 1));
  expect(await night.ranked(ann, bob)).toEqual([winner, loser]);
  expect(await night.statuses(winner, loser)).toEqual(['booked', 'waitlisted']);
  expect(await site.news(loser)).toEqual(['requested', 'drawn']);
  expect(lastMail(site, winner)).toMatchObject({
    subject: 'You got a place in the draw: Sunday Park Sketchers',
    text: expect.stringMatching(/You have a place\.\s+You were number 1 of 2 [^]*Price: £4/),
  });
  expect(lastMail(site, winner).text).not.toContain('next draw');
  expect(lastMail(site, loser)).toMatchObject({
    subject: 'No place in the draw this time: Sunday Park Sketchers',
    text: expect.stringMatching(
      /on the waitlist[^]*number 2 of 2[^]*further ahead in the next draw/,
    ),
  });
  const entries = (one: Account) => site.smtp.mailsTo(one).flatMap(mailedEntries);
  expect(entries(winner)).toMatchObject([{ status: 'TENTATIVE' }, { status: 'CONFIRMED' }]);

  // Afterwards it is first come, behind the draw's line.
  expect((await site.book(cai, id)).body.code).toBe('group-full');
  await site.book(cai, id, { waitlist: true });
  await site.cancel(winner, id);
  expect(await night.statuses(loser, cai)).toEqual(['booked', 'waitlisted']);
  expect((await night.order()).people).toMatchObject([
    { rank: 1, result: 'booked', status: 'cancelled' },
    { rank: 2, result: 'waitlisted', status: 'booked' },
  ]);
});

describe('the count of misses', () => {
  test('puts the loser first next time, even after a week of not asking', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const { weeks, winner, loser, misses } = await afterFirstWeek(site, owner, ann, bob);
    await weeks[1].asked(winner);
    await weeks[1].draw();
    expect(await misses()).toEqual([0, 1]);
    await weeks[2].draw();
    expect(await weeks[2].statuses(winner, loser)).toEqual(['waitlisted', 'booked']);
    await site.sweep();
    expect(lastMail(site, loser).text).toContain('You had missed the last one.');
  });

  test('returns to 0 with a place from the line, and stays on leaving the line', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const { weeks, winner, loser, misses } = await afterFirstWeek(site, owner, ann, bob);
    await site.cancel(loser, weeks[0].id);
    expect(await misses()).toEqual([0, 1]);
    await site.book(loser, weeks[0].id, { waitlist: true });
    await site.cancel(winner, weeks[0].id);
    expect(await misses()).toEqual([0, 0]);
  });

  test.for([
    ['POST', '/call-off'],
    ['DELETE', ''],
  ])(
    'is as it was once a drawn meeting is taken back with %s',
    async ([method, path], { site, owner, ann, bob }) => {
      const { weeks, winner, loser, misses } = await afterFirstWeek(site, owner, ann, bob);
      await weeks[1].asked(winner, loser);
      await weeks[1].draw();
      expect(await misses()).toEqual([1, 0]);
      await weeks[1].call(method, path, { reason: 'Rain' });
      expect(await misses()).toEqual([0, 1]);
    },
  );

  test('outlasts the deletion of a meeting that took place, but not of its series', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const { weeks, misses } = await afterFirstWeek(site, owner, ann, bob);
    await site.sweep('2027-03-10T00:00Z');
    await weeks[0].call('DELETE', '');
    expect(await misses()).toEqual([0, 1]);
    await weeks[1].call('DELETE', '?scope=later');
    await site.sweep();
    expect(Object.keys(await dump(site.db)).filter((path) => path.startsWith('series/'))).toEqual(
      [],
    );
  });

  test("is a club's for its single groups, and nobody's without a club", async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const club = await startClub(site, owner);
    const missesIn = async (id: string) => {
      const night = gate(site, owner, id);
      await night.asked(ann, bob);
      await night.draw();
      return (await night.order()).people.map(({ missed }) => missed);
    };
    expect(await missesIn(await club.create(ONE))).toEqual([0, 0]);
    expect(await missesIn(await club.create(ONE))).toEqual([1, 0]);
    expect(
      await missesIn(await club.create({ ...ONE, repeat: { every: 'week', count: 2 } })),
    ).toEqual([0, 0]);
    await site.sweep();
    const alone = await site.create(owner, ONE);
    await missesIn(alone);
    expect(await missesIn(await site.create(owner, ONE))).toEqual([0, 0]);
    await site.sweep();
    expect(lastMail(site, ann).text + lastMail(site, bob).text).toMatch(/which went by lot/);
    expect(lastMail(site, ann).text + lastMail(site, bob).text).not.toContain('next draw');
  });

  test('is in the export, and goes with the account, as does an open request', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const { weeks, loser } = await afterFirstWeek(site, owner, ann, bob);
    const { turns } = (await site.call('GET', '/me/export', { as: loser })).body;
    expect(turns).toMatchObject([{ draws: { [weeks[0].id]: { placed: false } } }]);
    await site.sweep();
    await deleteAccountOf(site, loser);
    expect((await site.group(weeks[2].id)).requestCount).toBe(1);
    const left = Object.entries(await dump(site.db)).filter(([path]) => !path.startsWith('jobs/'));
    expect(JSON.stringify(left)).not.toContain(loser.uid);
  });
});

test('each party that fits gets its places, beside those that the organiser holds', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const id = await site.create(owner, { ...TURNS, maxMembers: 4, maxGuests: 3 });
  const night = gate(site, owner, id);
  await site.book(ann, id, { guests: 3 });
  await site.book(bob, id, { guests: 1 });
  await night.asked(cai);
  expect((await night.call('POST', '/holds', { name: 'The teacher' })).status).toBe(201);
  expect((await night.admit(ann)).body.code).toBe('group-full');
  expect([(await night.draw()).body, (await night.draw()).body]).toEqual([
    { modifiedCount: 1 },
    { modifiedCount: 0 },
  ]);
  expect(await night.statuses(ann, bob, cai)).toEqual(['waitlisted', 'booked', 'booked']);
  expect(await brokenInvariants(site.db, id, site.now())).toEqual([]);
});

test('a party that went first and did not fit is told so', async ({ site, owner, ann, bob }) => {
  const { weeks, winner, loser } = await afterFirstWeek(site, owner, ann, bob);
  await weeks[1].edit({ maxMembers: 2, maxGuests: 1 });
  await site.book(loser, weeks[1].id, { guests: 1 });
  await weeks[1].asked(winner);
  await weeks[1].edit({ maxMembers: 1 });
  await site.sweep();
  await weeks[1].draw();
  await site.sweep();
  const { text } = lastMail(site, loser);
  expect(text).toMatch(/number 1 of 2[^]*only 1 place was left[^]*bring no guests/);
  expect(text).not.toContain('You will be told if one comes free');
});

test('admitting someone who was declined puts them back in the draw, not ahead of it', async ({
  site,
  owner,
  ann,
}) => {
  const night = gate(site, owner, await site.create(owner, ONE));
  await night.asked(ann);
  await night.decline(ann);
  await site.sweep();
  expect((await night.admit(ann)).body.status).toBe('requested');
  await site.sweep();
  expect(lastMail(site, ann)).toMatchObject({
    subject: 'You are back in the draw: Sunday Park Sketchers',
    text: expect.stringContaining('The draw is on'),
  });
});

test('whoever asks after the time of a late draw comes behind all who were in it', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const { weeks, winner, loser } = await afterFirstWeek(site, owner, ann, bob);
  await weeks[1].asked(winner, cai);
  site.setClock('2027-03-14T10:33:00Z');
  await weeks[1].asked(loser);
  await site.sweep();
  const [first, second] = await weeks[1].ranked(winner, cai, loser);
  expect((await weeks[1].order()).people).toHaveLength(2);
  await site.cancel(first, weeks[1].id);
  expect(await weeks[1].statuses(second, loser)).toEqual(['booked', 'waitlisted']);
  const news = (await site.notices(loser)).filter(({ meeting }) => meeting.id === weeks[1].id);
  expect(news.map(({ news }) => news.kind)).toEqual(['waitlisted']);
});

test('a draw that the sweep misses until the start lets its requests lapse', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, ONE);
  await site.book(ann, id);
  await site.sweep(STARTED);
  expect(await site.statusOf(ann, id)).toBe('lapsed');
  expect(site.subjects(ann)).toEqual(['Your request got no answer: Sunday Park Sketchers']);
});

test('after an outage of the mail, each is mailed only where they stand now', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, ONE);
  const night = gate(site, owner, id);
  await site.smtp.stop();
  await night.asked(ann, bob);
  await site.sweep(DRAW);
  const [winner, loser] = await night.ranked(ann, bob);
  await site.cancel(winner, id);
  await site.smtp.start();
  await site.sweep('2027-03-07T20:00:00Z');
  expect([site.subjects(winner), site.subjects(loser)]).toEqual([
    ['You cancelled: Sunday Park Sketchers'],
    ['A place came free, and it is yours: Sunday Park Sketchers'],
  ]);
});

test('by mail, nothing is held before the draw, and the link asks', async ({ site, owner }) => {
  const id = await site.create(owner, { ...TURNS, admission: 'first-come' });
  const [early, jo] = [visitor(site), visitor(site)];
  expect((await early.ask(id)).body.heldUntil).not.toBeNull();
  await gate(site, owner, id).edit({ admission: 'turns', verifiedOnly: true });
  expect((await jo.ask(id)).body.heldUntil).toBeNull();
  expect((await site.group(id)).bookedCount).toBe(0);
  expect(await jo.mails()).toMatchObject([
    {
      subject: 'Confirm your request on Pastime',
      text: expect.stringContaining('to be in the draw'),
    },
  ]);
  expect([await early.finish(), await jo.finish()]).toMatchObject([
    { outcome: 'requested' },
    { outcome: 'requested' },
  ]);
  expect((await site.book(await signUp('U', { verified: false }), id)).body.code).toBe(
    'unverified',
  );
});
