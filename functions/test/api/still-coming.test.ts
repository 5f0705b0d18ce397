import { expect } from 'vitest';
import { signUp, type Account } from '../support/accounts';
import { brokenInvariants } from '../support/invariants';
import { SITE_URL, START, test, type Site } from '../support/site';

const ASK = '2027-03-08T12:00Z';
const DEADLINE = '2027-03-09T12:01Z';

/** A group that these members fill in order, with the others waiting. */
async function fullGroup(site: Site, owner: Account, booked: Account[], waiting: Account[]) {
  const id = await site.create(owner, {
    startDate: '2027-03-10',
    time: '12:00',
    reconfirmHoursBefore: 48,
    maxMembers: booked.length,
  });
  for (const member of [...booked, ...waiting]) await site.book(member, id, { waitlist: true });
  await site.sweep();
  const statuses = () =>
    Promise.all([...booked, ...waiting].map((member) => site.statusOf(member, id)));
  return { id, statuses };
}

const questions = (site: Site, member: Account) =>
  site.smtp.mailsTo(member).filter(({ mail }) => mail.subject?.startsWith('Still coming?'));

const answerPath = (site: Site, member: Account) =>
  new RegExp(`${SITE_URL}(/still-coming/\\w+)`).exec(
    questions(site, member)[0].mail.text ?? '',
  )?.[1] ?? '';

test('unanswered places pass to those waiting, latest booking first and no more than needed', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const { id, statuses } = await fullGroup(site, owner, [ann, bob], [cai]);
  await site.sweep(ASK);
  await site.sweep('2027-03-09T11:59Z');
  expect([ann, bob, cai].map((member) => questions(site, member).length)).toEqual([1, 1, 0]);
  expect(questions(site, ann)[0].mail.text).toContain(
    'answer by Tue, Mar 9, 2027 at 12:00 PM (UTC)',
  );
  expect(await statuses()).toEqual(['booked', 'booked', 'waitlisted']);

  await site.sweep(DEADLINE);
  expect(await statuses()).toEqual(['booked', 'released', 'booked']);
  expect(await site.news(cai)).toEqual(['waitlisted', 'promoted']);
  expect(site.smtp.mailsTo(bob).at(-1)?.mail.text).toContain('join the waitlist');
  expect(
    (await site.call('POST', answerPath(site, bob), { body: { coming: true } })).body.code,
  ).toBe('not-booked');

  // The places are passed on once: joining the line afterwards takes nobody's.
  await site.book(bob, id, { waitlist: true });
  await site.sweep();
  expect(await statuses()).toEqual(['booked', 'waitlisted', 'booked']);
  expect(await brokenInvariants(site.db, id)).toEqual([]);
});

test('an answer from the page or the mail keeps the place; opening the link does not', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const { id, statuses } = await fullGroup(site, owner, [ann, bob, cai], [await signUp()]);
  await site.sweep(ASK);
  expect((await site.call('GET', answerPath(site, ann))).body).toEqual({
    group: expect.objectContaining({ groupName: 'Sunday Park Sketchers' }),
    groupId: id,
    status: 'booked',
    confirmed: false,
  });
  await site.call('POST', answerPath(site, bob), { body: { coming: true } });
  await site.call('POST', `/bookings/${id}_${cai.uid}/confirm`, { as: cai });
  await site.sweep(DEADLINE);
  expect(await statuses()).toEqual(['released', 'booked', 'booked', 'booked']);
});

test('answering no frees the place at once', async ({ site, owner, ann, bob }) => {
  const { statuses } = await fullGroup(site, owner, [ann], [bob]);
  await site.sweep(ASK);
  await site.call('POST', answerPath(site, ann), { body: { coming: false } });
  expect(await statuses()).toEqual(['cancelled', 'booked']);
});

test('asked late, members still get half of the time that is left', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const { statuses } = await fullGroup(site, owner, [ann], [bob]);
  await site.sweep('2027-03-09T04:00Z');
  expect(questions(site, ann)[0].mail.text).toContain('answer by Tue, Mar 9, 2027 at 8:00 PM');
  await site.sweep('2027-03-09T19:59Z');
  expect(await statuses()).toEqual(['booked', 'waitlisted']);
  await site.sweep('2027-03-09T23:00Z');
  expect(await statuses()).toEqual(['released', 'booked']);
});

test('with less than half the planned time left, nobody is asked or released', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const unasked = await fullGroup(site, owner, [ann], [bob]);
  for (const time of ['11:50', '11:51', '11:56']) await site.sweep(`2027-03-10T${time}Z`);
  expect([questions(site, ann), await unasked.statuses()]).toEqual([[], ['booked', 'waitlisted']]);

  site.setClock(START);
  const asked = await fullGroup(site, owner, [ann], [bob]);
  await site.sweep(ASK);
  await site.sweep('2027-03-10T11:50Z');
  expect([questions(site, ann).length, await asked.statuses()]).toEqual([
    1,
    ['booked', 'waitlisted'],
  ]);
});

test('an answer stands while the start stays within two hours, and must else be given again', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const { id, statuses } = await fullGroup(site, owner, [ann], [bob]);
  const moveTo = (time: string) =>
    site.call('PATCH', `/groups/${id}`, { as: owner, body: { time } });
  await site.sweep(ASK);
  await site.call('POST', answerPath(site, ann), { body: { coming: true } });

  await moveTo('12:15');
  await site.sweep('2027-03-08T13:00Z');
  expect(questions(site, ann)).toHaveLength(1);
  expect(site.smtp.mailsTo(ann).at(-1)?.mail.text).not.toContain('given again');
  expect((await site.call('GET', answerPath(site, ann))).body.confirmed).toBe(true);

  await moveTo('14:01');
  await site.sweep('2027-03-08T15:00Z');
  expect(
    site.smtp
      .mailsTo(ann)
      .slice(-2)
      .map(({ mail }) => mail.text),
  ).toEqual([
    expect.stringMatching(/^Changed.*must be given again/s),
    expect.stringMatching(/^Still coming.*must be given again/s),
  ]);
  await site.sweep('2027-03-09T15:00Z');
  expect(await statuses()).toEqual(['released', 'booked']);
});

test('a group for verified addresses takes no account that could not be asked', async ({
  site,
  owner,
  ann,
}) => {
  const una = await signUp('Una', { verified: false });
  const id = await site.create(owner, { verifiedOnly: true, maxMembers: 1 });
  expect((await site.group(id)).verifiedOnly).toBe(true);
  expect(await site.book(una, id)).toMatchObject({ status: 403, body: { code: 'unverified' } });
  await site.book(ann, id);
  expect((await site.book(una, id, { waitlist: true })).body.code).toBe('unverified');

  await site.auth.updateUser(una.uid, { emailVerified: true });
  expect((await site.book(una, id, { waitlist: true })).body.status).toBe('waitlisted');
});

test('nobody loses a place when nobody waits, or to a sweep after the start', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const alone = await fullGroup(site, owner, [ann], []);
  await site.sweep(ASK);
  await site.sweep(DEADLINE);
  expect(await alone.statuses()).toEqual(['booked']);

  site.setClock(START);
  const missed = await fullGroup(site, owner, [ann], [bob]);
  await site.sweep(ASK);
  expect(questions(site, ann)).toHaveLength(2);
  await site.sweep('2027-03-10T12:00Z');
  expect(await missed.statuses()).toEqual(['booked', 'waitlisted']);
});

test('nobody loses a place who could not be mailed, or got it after the question went out', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const [unverified, leaver, promoted] = [
    await signUp('Una', { verified: false }),
    await signUp(),
    await signUp(),
  ];
  await site.db.doc(`users/${ann.uid}/settings/preferences`).set({ reminders: false });
  site.smtp.refused.set(bob.email, 550);
  const { id, statuses } = await fullGroup(
    site,
    owner,
    [unverified, ann, bob, leaver],
    [promoted, cai],
  );
  await site.sweep(ASK);
  await site.cancel(leaver, id);
  await site.sweep(DEADLINE);
  expect(await statuses()).toEqual([
    'booked',
    'booked',
    'booked',
    'cancelled',
    'booked',
    'waitlisted',
  ]);
});

test('nor when the mail server let the question out too late to be fair', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const { statuses } = await fullGroup(site, owner, [ann], [bob]);
  await site.smtp.stop();
  await site.sweep(ASK);
  await site.smtp.start();
  await site.sweep('2027-03-09T11:00Z');
  await site.sweep(DEADLINE);
  expect([questions(site, ann).length, await statuses()]).toEqual([1, ['booked', 'waitlisted']]);
});

test('a move takes the question back, and it is asked afresh', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const { id, statuses } = await fullGroup(site, owner, [ann], [bob]);
  await site.sweep(ASK);
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { startDate: '2027-03-20' } });
  await site.sweep(DEADLINE);
  await site.sweep('2027-03-18T12:00Z');
  expect([questions(site, ann).length, await statuses()]).toEqual([2, ['booked', 'waitlisted']]);
});
