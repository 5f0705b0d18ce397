import { describe, expect } from 'vitest';
import { runJob } from '../../src/app/jobs';
import type { Account } from '../support/accounts';
import { mailedEntries } from '../support/calendars';
import { START, test, type Site } from '../support/site';

const minutesOn = (minutes: number) => new Date(Date.parse(START) + minutes * 60_000);
const edit = (site: Site, as: Account, id: string, body: object) =>
  site.call('PATCH', `/groups/${id}`, { as, body });
const callOff = (site: Site, as: Account, id: string) =>
  site.call('POST', `/groups/${id}/call-off`, { as, body: { reason: 'Rain' } });
const headings = (site: Site, member: Account) =>
  site.subjects(member).map((subject) => subject?.split(':')[0]);
const last = (site: Site, member: Account) =>
  site.smtp.mailsTo(member).at(-1) ?? expect.unreachable();

test('someone who waits is told so in every mail, and their entry is tentative', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, { startDate: '2027-03-10', maxMembers: 1, minMembers: 1 });
  await site.book(ann, id);
  await site.book(bob, id, { waitlist: true });
  await site.sweep();
  await edit(site, owner, id, { time: '11:00' });
  await site.sweep();
  await site.call('POST', `/groups/${id}/announcements`, {
    as: owner,
    body: { text: 'Bring tea', includeWaiting: true },
  });
  await site.sweep('2027-03-08T12:00Z');

  expect(headings(site, bob)).toEqual([
    'You are on the waitlist',
    'Changed',
    'From the organiser of Sunday Park Sketchers',
    'Going ahead',
  ]);
  for (const { mail } of site.smtp.mailsTo(bob))
    expect(mail.text).toContain('You are on the waitlist, and do not have a place yet.');
  for (const { mail } of site.smtp.mailsTo(ann)) expect(mail.text).toContain('You have a place.');
  expect(site.smtp.mailsTo(bob).flatMap(mailedEntries)).toMatchObject(
    Array(2).fill({ status: 'TENTATIVE', summary: 'Waitlist: Sunday Park Sketchers' }),
  );
  expect((await site.notices(bob)).map(({ standing }) => standing.status)).toEqual(
    Array(4).fill('waitlisted'),
  );
  expect(last(site, owner).mail.text).not.toMatch(/You have|You are/);
});

test('after an outage, what is no longer true is not sent', async ({ site, owner, ann }) => {
  const id = await site.create(owner);
  await site.smtp.stop();
  const steps = [
    () => site.book(ann, id),
    () => edit(site, owner, id, { time: '11:00' }),
    () =>
      site.call('POST', `/groups/${id}/announcements`, { as: owner, body: { text: 'See you' } }),
    () => edit(site, owner, id, { time: '12:00' }),
    () => callOff(site, owner, id),
  ];
  for (const [index, step] of steps.entries())
    await step().then(() => site.sweep(minutesOn(10 * index)));
  await site.smtp.start();
  await site.sweep(minutesOn(600));
  expect(headings(site, ann)).toEqual(['Called off']);
  expect(mailedEntries(last(site, ann))).toMatchObject([
    { status: 'CANCELLED', start: '2999-06-02T12:00:00.000Z' },
  ]);
});

describe('many edits', () => {
  test('give one mail at once and one for the rest', async ({ site, owner, ann, bob, cai }) => {
    const id = await site.create(owner, { arrivalNote: 'Front door' });
    for (const member of [ann, bob, cai]) await site.book(member, id);
    await site.sweep();
    await edit(site, owner, id, { location: 'Room 1' });
    await site.sweep();
    expect(last(site, ann).mail.text).toContain('New place: Room 1.');

    await edit(site, owner, id, { arrivalNote: 'Back door' });
    for (let room = 2; room <= 40; room++)
      await edit(site, owner, id, { location: `Room ${room}` });
    await site.sweep();
    await site.sweep(minutesOn(11));
    await site.sweep(minutesOn(3_000));
    for (const member of [ann, bob, cai]) {
      expect(headings(site, member)).toEqual(['You are booked', 'Changed', 'Changed']);
      expect(last(site, member).mail.text).toMatch(
        /New place: Room 40\. It was: Room 1\.\s+What to do when you arrive/,
      );
    }
  });

  test('that are undone before their mail goes give none', async ({ site, owner, ann }) => {
    const id = await site.create(owner);
    await site.book(ann, id);
    await site.sweep();
    for (const time of ['11:00', '10:30']) await edit(site, owner, id, { time });
    await site.sweep();
    expect(headings(site, ann)).toEqual(['You are booked']);
  });

  test('over a day give at most five, and the last is in time for the start', async ({
    site,
    owner,
    ann,
  }) => {
    const id = await site.create(owner, { startDate: '2027-03-02', time: '10:00' });
    await site.book(ann, id);
    await site.sweep();
    for (let room = 1; room <= 40; room++) {
      await edit(site, owner, id, { location: `Room ${room}` });
      await site.sweep(minutesOn(30 * room));
    }
    await site.sweep('2027-03-02T09:00Z');
    expect(headings(site, ann)).toEqual(['You are booked', ...Array(5).fill('Changed')]);
    expect(mailedEntries(last(site, ann))).toMatchObject([{ location: 'Room 40' }]);
  });

  test('correct a time that another mail gave meanwhile', async ({ site, owner, ann }) => {
    const id = await site.create(owner);
    await site.book(ann, id).then(() => site.sweep());
    for (const time of ['20:00', '11:00'])
      await edit(site, owner, id, { time }).then(() => site.sweep());
    await site
      .call('POST', `/groups/${id}/announcements`, { as: owner, body: { text: 'Bring tea' } })
      .then(() => site.sweep());
    await edit(site, owner, id, { time: '20:00' });
    await site.sweep(minutesOn(11));
    expect(last(site, ann).mail.text).toMatch(/New time: .* 8:00 PM .* It was: .* 11:00 AM/);
  });

  test('do not hold up a call-off', async ({ site, owner, ann }) => {
    const id = await site.create(owner);
    await site.book(ann, id);
    await site.sweep();
    for (const time of ['11:00', '12:00'])
      await edit(site, owner, id, { time }).then(() => site.sweep());
    await callOff(site, owner, id);
    await site.sweep();
    expect(headings(site, ann).at(-1)).toBe('Called off');
    await site.sweep(minutesOn(60));
    expect(headings(site, ann)).toEqual(['You are booked', 'Changed', 'Called off']);
  });
});

test('cancelling is confirmed, and takes the entry out of the calendar', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner);
  await site.book(ann, id).then(() => site.sweep());
  await site.cancel(ann, id).then(() => site.sweep());
  expect([await site.news(ann), headings(site, ann)]).toEqual([
    ['booked', 'cancelled'],
    ['You are booked', 'You cancelled'],
  ]);
  expect(site.smtp.mailsTo(ann).flatMap(mailedEntries)).toMatchObject([
    { status: 'CONFIRMED', sequence: 1 },
    { status: 'CANCELLED', sequence: 2, summary: 'Cancelled: Sunday Park Sketchers' },
  ]);
});

test("the bell's last word is true, in whatever order its jobs run", async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner);
  await site.book(ann, id);
  await site.cancel(ann, id);
  for (const job of (await site.jobs()).reverse()) await runJob(site, job.id);
  expect(await site.news(ann)).toEqual(['booked', 'cancelled']);
});

test('deleting or leaving a group that was called off sends no second mail', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner);
  for (const member of [ann, bob]) await site.book(member, id);
  await site.sweep();
  await callOff(site, owner, id).then(() => site.sweep());
  await site.cancel(bob, id);
  await site.call('DELETE', `/groups/${id}`, { as: owner }).then(() => site.sweep());
  for (const member of [ann, bob])
    expect(headings(site, member)).toEqual(['You are booked', 'Called off']);
});

test('a waiting party that can no longer fit is told so, and how to shrink', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const id = await site.create(owner, { maxMembers: 4, maxGuests: 3 });
  await site.book(ann, id, { guests: 1 });
  await site.book(bob, id, { guests: 3, waitlist: true });
  await site.book(cai, id, { guests: 2, waitlist: true });
  await site.sweep();
  await edit(site, owner, id, { maxMembers: 3, maxGuests: 0 }).then(() => site.sweep());
  expect(last(site, bob).mail.text).toMatch(
    /3 places in all, so your party of 4 cannot fit.*bring at most 2 guests/s,
  );
  expect([await site.news(ann), await site.news(cai)]).toEqual([['booked'], ['waitlisted']]);

  const shrunk = await site.call('PATCH', `/bookings/${id}_${bob.uid}`, {
    as: bob,
    body: { guests: 0 },
  });
  expect(shrunk.body.status).toBe('booked');
});

test('a mail that a release before this one left waiting says what is true now', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, { arrivalNote: 'Front door' });
  await site.book(ann, id);
  for (const job of await site.jobs()) await site.db.doc(`jobs/${job.id}`).delete();
  const { groupName, meetingType, location, timeZone, durationMinutes, startsAt } =
    await site.group(id);
  const before = {
    id,
    groupName,
    meetingType,
    location,
    timeZone,
    durationMinutes,
    startsAt: new Date(startsAt),
    revision: 0,
  };
  await site.db.doc(`groups/${id}`).update({ revision: 1 });
  const news = { kind: 'changed', before, newLink: false, newNote: true, andLater: false };
  const createdAt = site.now();
  await site.db
    .doc(`users/${ann.uid}/notices/old`)
    .set({ meeting: { ...before, revision: 1 }, news, bookingRevision: 1, createdAt, read: false });
  const task = { kind: 'mail', notices: [{ uid: ann.uid, id: 'old' }] };
  await site.db
    .doc('jobs/old')
    .set({ task, state: 'waiting', runAt: createdAt, attempts: 0, lastError: null, createdAt });
  await runJob(site, 'old');
  expect(last(site, ann).mail.text).toMatch(
    /What to do when you arrive has changed.*You have a place/s,
  );
});
