import { describe, expect } from 'vitest';
import { APPROVAL, gate, lastMail, minutesOn, STARTED } from '../support/admission';
import { startClub } from '../support/clubs';
import { visitor } from '../support/mail-links';
import { weekly } from '../support/series';
import { test } from '../support/site';

test('requests are admitted to a place or the line, or declined, with a word', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const id = await site.create(owner, { ...APPROVAL, maxMembers: 1 });
  const night = gate(site, owner, id);
  await night.asked(ann, bob, cai);
  expect(await site.group(id)).toMatchObject({ bookedCount: 0, waitlistCount: 0, requestCount: 3 });
  expect((await site.call('GET', '/myBookings', { as: ann })).body).toMatchObject([
    { status: 'requested' },
  ]);
  await site.sweep();
  expect(lastMail(site, ann).text).toContain('You will be told when the organiser has answered.');

  expect((await night.answerAll('admit', [bob, ann], '<b>Welcome</b>')).body).toMatchObject({
    modifiedCount: 2,
    people: [
      { userId: bob.uid, status: 'booked' },
      { userId: ann.uid, status: 'waitlisted' },
    ],
  });
  expect((await night.decline(cai, { message: 'It is for beginners.' })).body.modifiedCount).toBe(
    1,
  );
  // Sent again, as after a lost reply, or by a colleague whose list is behind.
  expect((await night.answerAll('admit', [ann, bob, cai])).body.modifiedCount).toBe(0);
  expect((await night.answerAll('decline', [ann, bob, cai])).body.modifiedCount).toBe(0);
  expect((await night.decline(cai)).body.modifiedCount).toBe(0);
  expect((await night.decline(bob)).status).toBe(404);

  await site.sweep();
  expect([bob, ann, cai].map((one) => site.subjects(one).slice(1))).toEqual([
    ['You are in: Sunday Park Sketchers'],
    ['Accepted, and on the waitlist: Sunday Park Sketchers'],
    ['Your request was declined: Sunday Park Sketchers'],
  ]);
  expect(lastMail(site, bob).html).toContain('The organiser writes: &lt;b&gt;Welcome');
  expect(lastMail(site, ann).text).toContain('do not have a place yet');
  expect(lastMail(site, cai).text).toContain('It is for beginners.');

  await site.cancel(bob, id);
  expect(await night.statuses(ann, cai)).toEqual(['booked', 'declined']);
  expect((await site.book(bob, id, { waitlist: true })).body.status).toBe('requested');
});

test('someone declined cannot ask again for that date, but can be admitted unless barred', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner);
  const [id, next] = await weekly(site, owner, { ...APPROVAL, clubId: club.id });
  const night = gate(site, owner, id);
  await night.asked(ann, bob);
  await night.answerAll('decline', [ann, bob]);
  await site.cancel(ann, id);
  expect(await site.book(ann, id)).toMatchObject({ status: 403, body: { code: 'declined' } });
  expect((await site.book(ann, next)).status).toBe(201);
  expect((await night.admit(ann)).body).toEqual({ modifiedCount: 1, status: 'booked' });

  await site.book(bob, next);
  await club.add(bob, 'banned');
  await site.sweep();
  expect((await night.admit(bob)).status).toBe(404);
  expect((await site.group(next)).requestCount).toBe(1);
});

test('a request is withdrawn through its mailed link, and the rest lapse at the start', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const id = await site.create(owner, { ...APPROVAL, maxMembers: 1 });
  const night = gate(site, owner, id);
  await night.asked(ann, bob, cai);
  const path = await visitor(site, ann.email).path('cancel');
  const { state, booking } = (await site.call('GET', path)).body;
  expect(state).toBe('requested');
  await site.call('POST', path, { body: { revision: booking.revision } });
  await site.sweep();
  expect(lastMail(site, ann).subject).toBe('You withdrew your request: Sunday Park Sketchers');

  site.setClock(STARTED);
  expect((await night.answerAll('admit', [bob, cai])).body.people).toMatchObject([
    { status: 'booked' },
    { status: 'requested', refusal: { code: 'group-full' } },
  ]);
  await site.sweep();
  expect(await night.statuses(ann, bob, cai)).toEqual(['cancelled', 'booked', 'lapsed']);
  expect(await site.news(cai)).toEqual(['requested', 'lapsed']);

  // They turn up all the same.
  expect((await night.admit(cai)).body.code).toBe('group-full');
  await site.cancel(bob, id);
  expect((await night.admit(cai)).body.status).toBe('booked');
});

test('requests that await approval do not count toward a minimum, and hear of the call-off', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, { ...APPROVAL, minMembers: 1 });
  await site.book(ann, id);
  await site.sweep();
  expect(lastMail(site, owner).text).toContain('The minimum is decided on Sun, Mar 7');
  await site.sweep('2027-03-07T10:30:00Z');
  expect(lastMail(site, ann).text).toContain('0 had been admitted by the deadline');
  await site.sweep(STARTED);
  expect(await site.news(ann)).toEqual(['requested', 'called-off']);
  expect((await gate(site, owner, id).answerAll('admit', [ann])).body.code).toBe(
    'group-called-off',
  );
});

test('a party can grow until it is admitted, and after that only shrink', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, { ...APPROVAL, maxGuests: 2 });
  const bring = (guests: number) =>
    site.call('PATCH', `/bookings/${id}_${ann.uid}`, { as: ann, body: { guests } });
  await site.book(ann, id);
  expect((await bring(1)).status).toBe(200);
  await gate(site, owner, id).admit(ann);
  expect((await bring(2)).body.fields.guests).toContain('The organiser admits people');
  expect((await bring(0)).status).toBe(200);
});

describe('the organisers', () => {
  test('hear of the first request at once, of a rush once, and by mail five times a day at most', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const id = await site.create(owner, APPROVAL);
    await site.book(ann, id);
    await site.sweep();
    expect(lastMail(site, owner)).toMatchObject({
      subject: 'Requests to answer: Sunday Park Sketchers',
      text: expect.stringMatching(new RegExp(`One request awaits[^]*/dashboard/manage/${id}`)),
    });
    await gate(site, owner, id).asked(bob, cai);
    await site.sweep();
    await site.sweep(minutesOn(site.now(), 16));
    expect((await site.notices(owner)).map(({ news }) => news.count)).toEqual([1, 3]);

    for (let hour = 0; hour < 8; hour++) {
      await site.cancel(ann, id);
      await site.book(ann, id);
      await site.sweep(minutesOn(site.now(), 150));
    }
    expect(site.subjects(owner)).toHaveLength(4);
  });

  test('of a club all hear, booked or not, but are not mailed of what is answered', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const club = await startClub(site, owner);
    await club.add(ann, 'organiser');
    await club.add(cai, 'door');
    const night = gate(site, owner, await club.create(APPROVAL));
    await night.asked(ann, bob);
    await night.admit(ann);
    await site.smtp.stop();
    await site.sweep();
    const heard = async (one) =>
      (await site.notices(one)).some(({ news }) => news?.kind === 'requests');
    expect(await Promise.all([owner, ann, cai].map(heard))).toEqual([true, true, false]);
    await night.admit(bob);
    await site.smtp.start();
    await site.sweep(minutesOn(site.now(), 120));
    expect(site.subjects(bob)).toEqual(['You are in: Sunday Park Sketchers']);
    expect(site.subjects(owner).join()).not.toContain('Requests');
  });
});
