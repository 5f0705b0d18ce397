import { afterAll, beforeAll, expect, test } from 'vitest';
import { stopChildren } from '../../../scripts/lib/child';
import { createServices } from '../../src/app/services';
import { signUp, signUpMany, type Account } from '../support/accounts';
import { lot } from '../support/admission';
import { createGroup, tally } from '../support/client';
import { startInstances, type Instance } from '../support/instances';
import { brokenInvariants, holders, stored } from '../support/invariants';
import { rush } from '../support/rush';

const { db, sendCommand } = createServices();
let instances: Instance[], owner: Account, members: Account[];

beforeAll(async () => {
  [instances, owner, members] = await Promise.all([startInstances(3), signUp(), signUpMany(90)]);
});
afterAll(stopChildren);

const group = (changes: object) => createGroup(instances[0].call, owner, changes);
const request =
  (method: string, path: string, as: Account, body?: object) => (instance: Instance) =>
    instance.call(method, path, { as, body });
const book = (groupId: string, as: Account, extra = {}) =>
  request('POST', '/bookings', as, { groupId, ...extra });
const cancel = (groupId: string, as: Account) =>
  request('DELETE', `/bookings/${groupId}_${as.uid}`, as);

/** The harness that the real API and the control both face. */
async function manyForFew(on: Instance[]) {
  const id = await group({ maxMembers: 10 });
  const answers = await rush(
    on,
    members.map((member) => book(id, member)),
  );
  const told = members.filter((_, index) => answers[index].status === 201).map(({ uid }) => uid);
  return { id, answers, told: told.sort(), broken: await brokenInvariants(db, id) };
}

test('many members for few places: exactly those told so have one', async () => {
  const { id, answers, told, broken } = await manyForFew(instances);
  expect(tally(answers)).toEqual({ 201: 10, '409 group-full': 80 });
  expect([broken, await holders(db, id)]).toEqual([[], told]);
});

test('the control, which checks and then writes with no transaction, is caught overselling', async () => {
  const { broken } = await manyForFew(await startInstances(2, 'checkThenWrite'));
  expect(broken).toContain('oversold');
});

test('one member many times makes one booking, and cancels it once', async () => {
  const id = await group({});
  expect(tally(await rush(instances, Array(30).fill(book(id, members[0]))))).toEqual({
    201: 1,
    200: 29,
  });
  await book(id, members[1])(instances[0]);
  const cancels = await rush(instances, Array(30).fill(cancel(id, members[0])));
  expect([tally(cancels), cancels.filter(({ body }) => body.deletedCount === 1).length]).toEqual([
    { 200: 30 },
    1,
  ]);
  expect([await brokenInvariants(db, id), await holders(db, id)]).toEqual([[], [members[1].uid]]);
});

test('booking against a cut in capacity fills whichever maximum stands', async () => {
  const id = await group({ maxMembers: 20 });
  const bookings = members.slice(0, 30).map((member) => book(id, member));
  const [cut, ...answers] = await rush(instances, [
    request('PATCH', `/groups/${id}`, owner, { maxMembers: 5 }),
    ...bookings,
  ]);
  expect(cut.body).toMatchObject(
    cut.status === 200 ? { modifiedCount: 1 } : { code: 'below-booked' },
  );
  const places = cut.status === 200 ? 5 : 20;
  expect(tally(answers)).toEqual({ 201: places, '409 group-full': 30 - places });
  expect([await brokenInvariants(db, id), (await holders(db, id)).length]).toEqual([[], places]);
});

test('booking against a deletion does not bring the group back, or show in a list', async () => {
  const id = await group({ maxMembers: 50 });
  const requests = members.slice(0, 30).map((member) => book(id, member));
  requests.splice(15, 0, request('DELETE', `/groups/${id}`, owner));
  const answers = await rush(instances, requests);
  expect(answers.splice(15, 1)).toMatchObject([{ body: { deletedCount: 1 } }]);
  expect(answers.filter(({ status }) => status !== 201 && status !== 404)).toEqual([]);
  expect((await stored(db, id)).group).toBeUndefined();
  for (const as of members.slice(0, 30)) {
    expect((await instances[0].call('GET', '/myBookings', { as })).text).not.toContain(id);
  }
});

test('places freed in a rush go to the line in its order, never to a newcomer', async () => {
  const id = await group({ maxMembers: 10 });
  const [booked, waiting, newcomers] = [
    members.slice(0, 10),
    members.slice(10, 25),
    members.slice(25, 55),
  ];
  for (const member of [...booked, ...waiting])
    await book(id, member, { waitlist: true })(instances[0]);
  const requests = booked.flatMap((member, index) => [
    cancel(id, member),
    ...newcomers.slice(3 * index, 3 * index + 3).map((one) => book(id, one)),
  ]);
  expect(tally(await rush(instances, requests))).toEqual({ 200: 10, '409 group-full': 30 });
  expect([await brokenInvariants(db, id), await holders(db, id)]).toEqual([
    [],
    waiting
      .slice(0, 10)
      .map(({ uid }) => uid)
      .sort(),
  ]);
});

test('parties that book, wait, shrink and cancel at once break no invariant', async () => {
  const id = await group({ maxMembers: 25, maxGuests: 3 });
  const join = (member: Account, index: number) =>
    book(id, member, { waitlist: true, guests: index % 4 });
  await rush(instances, members.slice(0, 30).map(join));
  const answers = await rush(
    instances,
    members
      .slice(0, 30)
      .flatMap((member, index) => [
        index % 3
          ? request('PATCH', `/bookings/${id}_${member.uid}`, member, { guests: 0 })
          : cancel(id, member),
        join(members[30 + index], index),
      ]),
  );
  expect(tally(answers)).toEqual({ 200: 30, 201: 30 });
  expect(await brokenInvariants(db, id)).toEqual([]);
});

const byMail = (groupId: string, email: string) => (instance: Instance) =>
  instance.call('POST', '/bookings/by-mail', { body: { groupId, name: 'Jo', email } });

test('a flood of requests by mail holds a quarter, and members book all the rest', async () => {
  const id = await group({ maxMembers: 20 });
  const flood = (from: number) =>
    Array.from({ length: 20 }, (_, index) => byMail(id, `${id}.${from + index}@example.org`));
  const asked = await rush(instances, flood(0));
  expect([tally(asked), asked.filter(({ body }) => body.heldUntil).length]).toEqual([
    { 202: 20 },
    5,
  ]);

  const mixed = flood(20).flatMap((ask, index) => [ask, book(id, members[index])]);
  expect(tally(await rush(instances, mixed))).toEqual({ 202: 20, 201: 15, '409 group-full': 5 });
  expect(await brokenInvariants(db, id)).toEqual([]);
});

test('one address many times gets three mails and one hold, which only its owner can take', async () => {
  const id = await group({ maxMembers: 1 });
  const [holder, ...rivals] = members.slice(0, 20);
  const asked = await rush(instances, Array(20).fill(byMail(id, holder.email)));
  expect(tally(asked)).toEqual({ 202: 3, '429 too-many': 17 });
  const requests = rivals.map((rival) => book(id, rival, { waitlist: true }));
  requests.splice(10, 0, book(id, holder));
  expect(tally(await rush(instances, requests))).toEqual({ 201: 20 });
  expect([await brokenInvariants(db, id), await holders(db, id)]).toEqual([[], [holder.uid]]);
});

const verdict = (groupId: string, kind: string, people: Account[]) =>
  request('POST', `/groups/${groupId}/requests/${kind}`, owner, {
    userIds: people.map(({ uid }) => uid),
  });

test('organisers who admit at once, one by one and in bulk, cannot oversell', async () => {
  const id = await group({ maxMembers: 10, admission: 'approval' });
  const askers = members.slice(0, 30);
  await rush(
    instances,
    askers.map((member) => book(id, member)),
  );
  const answers = await rush(instances, [
    verdict(id, 'admit', askers),
    verdict(id, 'admit', askers.toReversed()),
    verdict(id, 'decline', askers.slice(12, 18)),
    ...askers.map((member) => verdict(id, 'admit', [member])),
  ]);
  expect(tally(answers)).toEqual({ 200: 33 });
  const people = answers.flatMap(({ body }) => body.people).filter(({ changed }) => changed);
  const seated = people.flatMap(({ status, userId }) => (status === 'booked' ? userId : []));
  expect([people.length, seated.length]).toEqual([30, 10]);
  expect([await brokenInvariants(db, id), await holders(db, id)]).toEqual([[], seated.sort()]);
});

test('a draw from every instance at once, amid asking and leaving, has one order', async () => {
  const id = await group({ maxMembers: 10, admission: 'turns' });
  await rush(
    instances,
    members.slice(0, 30).map((member) => book(id, member)),
  );
  const requests = members
    .slice(30, 40)
    .flatMap((member, index) => [
      request('POST', `/groups/${id}/draw`, owner),
      book(id, member, { waitlist: true }),
      cancel(id, members[index]),
    ]);
  const answers = await rush(instances, requests);
  expect(tally(answers)).toEqual({ 200: 20, 201: 10 });
  expect(answers.filter(({ body }) => body.modifiedCount === 1)).toHaveLength(1);

  const { group: drawn, bookings } = await stored(db, id);
  const byRank = bookings.filter(({ draw }) => draw).sort((a, b) => a.draw.rank - b.draw.rank);
  const lots = byRank.map(({ userId }) => lot(drawn.draw.seed, userId));
  expect([lots, lots.length]).toEqual([lots.toSorted(), drawn.draw.entrants]);
  const first = byRank.filter(({ status }) => status !== 'cancelled').slice(0, 10);
  expect([await brokenInvariants(db, id), await holders(db, id)]).toEqual([
    [],
    first.map(({ userId }) => userId).sort(),
  ]);
});

test('admission that is switched in a rush breaks no invariant and strands no request', async () => {
  const id = await group({ maxMembers: 12, maxGuests: 2 });
  const admissions = ['approval', 'turns', 'first-come'];
  const requests = members
    .slice(0, 18)
    .flatMap((member, index) => [
      book(id, member, { waitlist: true, guests: index % 3 }),
      index % 2
        ? request('PATCH', `/groups/${id}`, owner, { admission: admissions[index % 3] })
        : verdict(id, 'admit', members.slice(0, index + 1)),
      book(id, members[30 + index], { waitlist: true }),
    ]);
  expect(tally(await rush(instances, requests))).toEqual({ 200: 18, 201: 36 });
  expect(await brokenInvariants(db, id)).toEqual([]);
  await request('PATCH', `/groups/${id}`, owner, { admission: 'first-come' })(instances[0]);
  await sendCommand(id, { type: 'meet-deadlines' });
  const { bookings } = await stored(db, id);
  expect(bookings.filter(({ status }) => ['booked', 'waitlisted'].includes(status))).toHaveLength(
    36,
  );
  expect(await brokenInvariants(db, id)).toEqual([]);
});
