import { expect } from 'vitest';
import { groupFields } from '../support/client';
import { test } from '../support/site';

const needsThree = {
  startDate: '2027-03-10',
  time: '12:00',
  minMembers: 3,
  decideHoursBefore: 48,
  maxGuests: 2,
};
const ON_TIME = '2027-03-08T12:00Z';
const LATE = '2027-03-09T20:00Z';

test.for([ON_TIME, LATE])(
  'enough places, guests included, confirm it for good (swept at %s)',
  async (at, { site, owner, ann }) => {
    const id = await site.create(owner, needsThree);
    await site.book(ann, id, { guests: 2 });
    await site.sweep('2027-03-08T11:59Z');
    expect((await site.group(id)).confirmed).toBe(false);
    await site.sweep(at);
    await site.sweep();

    for (const person of [ann, owner]) {
      expect(
        site.subjects(person).filter((subject) => subject === 'Going ahead: Sunday Park Sketchers'),
      ).toHaveLength(1);
    }
    await site.cancel(ann, id);
    expect(
      (await site.call('PATCH', `/groups/${id}`, { as: owner, body: { time: '11:00' } })).status,
    ).toBe(200);
    await site.sweep();
    expect(await site.group(id)).toMatchObject({ confirmed: true, calledOff: false });
  },
);

test.for([ON_TIME, LATE])(
  'too few call it off, with one notice and no reminder (swept at %s)',
  async (at, { site, owner, ann }) => {
    const id = await site.create(owner, needsThree);
    await site.book(ann, id, { guests: 1 });
    await site.sweep(at);
    await site.sweep('2027-03-10T11:00Z');
    expect(await site.group(id)).toMatchObject({
      calledOff: true,
      calledOffReason: 'It needed 3 to go ahead, and 2 had booked by the deadline.',
    });
    expect([await site.news(ann), await site.news(owner)]).toEqual([
      ['booked', 'called-off'],
      ['called-off'],
    ]);
  },
);

test('a sweep after the start does not call off what has happened', async ({ site, owner }) => {
  const id = await site.create(owner, needsThree);
  await site.sweep('2027-03-10T12:01Z');
  expect([(await site.group(id)).calledOff, await site.news(owner)]).toEqual([false, []]);
});

test('a deadline already past is refused, when made and when moved', async ({ site, owner }) => {
  const refused = {
    status: 400,
    body: {
      fields: {
        decideHoursBefore: expect.stringContaining('48 hours before the start, is already past'),
      },
    },
  };
  const tomorrow = { startDate: '2027-03-02' };
  expect(
    await site.call('POST', '/groups', {
      as: owner,
      body: groupFields({ ...needsThree, ...tomorrow }),
    }),
  ).toMatchObject(refused);
  const id = await site.create(owner, needsThree);
  expect(await site.call('PATCH', `/groups/${id}`, { as: owner, body: tomorrow })).toMatchObject(
    refused,
  );
});

test('in a series it is skipped for that meeting alone', async ({ site, owner }) => {
  const body = groupFields({
    ...needsThree,
    startDate: '2027-03-02',
    repeat: { every: 'week', count: 3 },
  });
  const { insertedIds } = (await site.call('POST', '/groups', { as: owner, body })).body;
  await site.sweep();
  await site.sweep('2027-03-07T12:00Z');
  expect(
    await Promise.all(insertedIds.map(async (id) => (await site.group(id)).calledOff)),
  ).toEqual([false, true, false]);
  expect((await site.call('GET', '/groups')).body).toMatchObject([{ _id: insertedIds[2] }]);
});
