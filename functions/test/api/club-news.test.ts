import { expect } from 'vitest';
import { signUpMany } from '../support/accounts';
import { clubNews, mailTexts, startClub } from '../support/clubs';
import { organiser, weekly } from '../support/series';
import { SITE_URL, test } from '../support/site';

const SOON = '2027-03-01T12:10Z';

test('dates that are made together are one notice, for members who want news', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  for (const one of [ann, bob]) await club.join(one);
  await club.call('PATCH', `/members/${bob.uid}`, bob, { news: false });
  await club.call('PATCH', '', owner, { joining: 'approval' });
  await club.join(cai);

  await weekly(site, owner, { clubId: club.id, timeZone: 'UTC' });
  await site.sweep('2027-03-01T12:02Z');
  await club.create({ groupName: 'Blitz', startDate: '2027-03-05', visibility: 'members' });
  const mistake = await club.create({ groupName: 'Mistake' });
  await site.call('DELETE', `/groups/${mistake}`, { as: owner });
  await site.sweep('2027-03-01T12:04Z');
  await site.sweep(SOON);

  expect(site.subjects(ann)).toEqual(['4 new dates from Chess Circle']);
  expect(mailTexts(site, ann)[0]).toContain(
    'Blitz: Fri, Mar 5, 2027 at 10:30 AM (UTC)\n\n' +
      'Sunday Park Sketchers: Tue, Mar 9, 2027 at 10:30 AM (UTC), and 2 more dates\n\n' +
      `Open the club: ${SITE_URL}/c/chess-circle`,
  );
  for (const one of [owner, bob, cai])
    expect((await clubNews(site, one)).filter(({ kind }) => kind === 'new-dates')).toEqual([]);
});

test('news that waited for mail is true when it arrives', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  for (const one of [ann, bob, cai]) await club.join(one);
  const [moved, off] = [
    await club.create({ groupName: 'Moved' }),
    await club.create({ groupName: 'Off' }),
  ];
  const series = await weekly(site, owner, { clubId: club.id, timeZone: 'UTC' });
  await club.write('Bring a board');
  await site.smtp.stop();
  await site.sweep(SOON);

  await organiser(site, owner).edit(moved, { time: '19:00' });
  await site.call('POST', `/groups/${off}/call-off`, { as: owner, body: { reason: 'Rain' } });
  await site.call('DELETE', `/groups/${series[0]}`, { as: owner });
  await club.remove(bob, bob);
  await club.call('PATCH', `/members/${cai.uid}`, cai, { news: false });
  await site.smtp.start();
  await site.sweep('2027-03-01T13:00Z');

  expect(site.subjects(ann).sort()).toEqual([
    '3 new dates from Chess Circle',
    'From the organisers of Chess Circle',
  ]);
  expect(mailTexts(site, ann).join()).toContain(
    'Moved: Tue, Mar 9, 2027 at 7:00 PM (UTC)\n\nSunday Park Sketchers: Tue, Mar 16, 2027 at 10:30 AM (UTC), and one more date',
  );
  expect([site.subjects(bob), site.subjects(cai)]).toEqual([[], []]);
});

test('what is written reaches every member once, page after page, and is capped', async ({
  site,
  owner,
}) => {
  const club = await startClub(site, owner);
  const [model, ...crowd] = await signUpMany(105);
  await club.join(model);
  const members = site.db.collection(`clubs/${club.id}/members`);
  const membership = (await members.doc(model.uid).get()).data();
  await Promise.all(crowd.map(({ uid }) => members.doc(uid).set({ ...membership, userId: uid })));

  const request = { as: owner, body: { text: 'Hello' }, headers: { 'Idempotency-Key': 'once' } };
  const send = () => site.call('POST', `/clubs/${club.id}/announcements`, request);
  expect((await send()).body).toEqual((await send()).body);
  // The bell alone, as the delivery of many mails has its own tests.
  site.settings.smtp = undefined;
  await site.sweep();
  const readers = (await site.db.collectionGroup('notices').get()).docs.map(
    ({ ref }) => ref.parent.parent.id,
  );
  expect(readers.sort()).toEqual([model, ...crowd].map(({ uid }) => uid).sort());

  for (let count = 2; count < 10; count += 1) await club.write('More');
  expect((await club.write('One too many')).body.error).toMatch(
    /^The limit is 10 messages to a whole club a day/,
  );
});

test('whoever unsubscribed before there were clubs gets no mail from one', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner);
  const allOff = { bookings: false, changes: false, reminders: false, announcements: false };
  await site.db.doc(`users/${ann.uid}/settings/preferences`).set(allOff);
  await site.db.doc(`users/${bob.uid}/settings/preferences`).set({ ...allOff, changes: true });
  for (const one of [ann, bob]) await club.join(one);
  await club.write('<b>Hello</b>');
  await site.sweep();

  expect([site.subjects(ann), await clubNews(site, ann)]).toEqual([
    [],
    [{ kind: 'announcement', text: '<b>Hello</b>' }],
  ]);
  expect(site.smtp.mailsTo(bob)[0].mail.html).toContain('&lt;b&gt;Hello');
});

test('organisers hear of bookings under the bell at once, and in one mail a day', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  await club.join(ann, await club.link('organiser'));
  const id = await club.create({ maxMembers: 2 });
  for (const one of [ann, bob, cai]) {
    await site.book(one, id, { waitlist: true });
    await site.sweep();
  }
  await site.cancel(bob, id);
  await site.sweep();
  const activity = async (who) =>
    (await clubNews(site, who)).filter(({ kind }) => kind === 'activity');
  expect(await activity(owner)).toMatchObject([{ booked: 3, waitlisted: 1, cancelled: 1 }]);
  expect(await activity(ann), 'not of her own').toMatchObject([{ booked: 2 }]);
  expect(site.subjects(owner)).toEqual([]);

  // Mail is down over two days' digests, and meanwhile Ann stops organising.
  await site.smtp.stop();
  await site.sweep('2027-03-02T00:01Z');
  await site.cancel(cai, id);
  await site.sweep();
  await site.sweep('2027-03-03T00:01Z');
  await club.setRole(ann, 'member');
  await club.call('PATCH', '', owner, { name: 'Knights' });
  await site.smtp.start();
  await site.sweep('2027-03-03T09:00Z');
  await site.sweep('2027-03-05T09:00Z');

  expect(site.subjects(owner)).toEqual(['The latest from Knights']);
  expect(mailTexts(site, owner)[0]).toContain(
    'Sunday Park Sketchers, Tue, Mar 9, 2027 at 10:30 AM (UTC): 3 booked, 1 joined the waitlist, 2 cancelled. Now 1 of 2 places is taken.',
  );
  expect(site.subjects(ann)).not.toContain('The latest from Knights');
});

test('whether a minimum was met is told once to each organiser, and not to a creator who left', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner);
  for (const one of [ann, bob]) await club.add(one, 'organiser');
  const id = await club.create({ minMembers: 1 }, ann);
  await site.book(bob, id);
  await club.remove(ann, ann);
  await site.sweep('2027-03-07T11:00Z');
  const told = [owner, bob, ann].map(
    (one) => site.subjects(one).filter((subject) => subject.startsWith('Going ahead')).length,
  );
  expect(told).toEqual([1, 1, 0]);
});

test('a message can be taken off the page', async ({ site, owner }) => {
  const club = await startClub(site, owner);
  const { insertedId } = (await club.write('The door code is 4711')).body;
  const remove = async (id: string) =>
    (await club.call('DELETE', `/announcements/${id}`, owner)).body.deletedCount;
  expect([await remove('a%2Fb'), await remove(insertedId), await remove(insertedId)]).toEqual([
    0, 1, 0,
  ]);
  expect((await site.db.collection(`clubs/${club.id}/announcements`).get()).empty).toBe(true);
});
