import { expect } from 'vitest';
import type { Account } from '../support/accounts';
import { startClub } from '../support/clubs';
import { organiser, weekly } from '../support/series';
import { test, type Site } from '../support/site';

/** Two Tuesdays from 9 March, and always two ahead. */
async function going(site: Site, as: Account, changes = {}) {
  const ids = await weekly(site, as, {
    timeZone: 'UTC',
    repeat: { every: 'week', count: 2, keepGoing: true },
    ...changes,
  });
  const path = `/series/${(await site.group(ids[0], as)).seriesId}`;
  const read = async () => (await site.call('GET', path, { as })).body;
  return {
    ids,
    path,
    read,
    keep: (keepAhead: unknown) => site.call('PATCH', path, { as, body: { keepAhead } }),
    /** After a sweep at this time. */
    async days(at?: string) {
      await site.sweep(at);
      return (await read()).meetings.map(({ startsAt }) => startsAt.slice(5, 10));
    },
  };
}

test('it keeps so many dates ahead, also after a long outage, until it is stopped', async ({
  site,
  owner,
}) => {
  const series = await going(site, owner);
  expect(await series.days('2027-03-09T10:00Z')).toEqual(['03-09', '03-16']);
  expect(await series.days('2027-03-09T10:31Z')).toEqual(['03-09', '03-16', '03-23']);
  expect((await series.days('2027-05-01T00:00Z')).slice(3)).toEqual(['05-04', '05-11']);

  expect([(await series.keep(3)).body, (await series.keep(3)).body]).toEqual([
    { modifiedCount: 1 },
    { modifiedCount: 0 },
  ]);
  expect((await series.days()).slice(3)).toEqual(['05-04', '05-11', '05-18']);
  expect((await series.keep(53)).body.error).toBe(
    'Dates to keep ahead must be a whole number from 0 to 52.',
  );
  await series.keep(0);
  expect(await series.days('2027-07-01T00:00Z')).toHaveLength(6);
});

test('a date that was deleted or called off does not come back, and new ones follow an edit', async ({
  site,
  owner,
}) => {
  const { ids, days, read } = await going(site, owner);
  await organiser(site, owner).edit(
    ids[0],
    { time: '19:00', location: 'The hall' },
    '?scope=later',
  );
  await site.call('DELETE', `/groups/${ids[1]}`, { as: owner });
  expect(await days()).toEqual(['03-09', '03-23']);
  const added = (await read()).meetings[1]._id;
  expect(await site.group(added)).toMatchObject({
    time: '19:00',
    location: 'The hall',
    userName: 'Olga Owner',
  });
  await site.call('POST', `/groups/${added}/call-off`, { as: owner, body: { reason: 'Holiday' } });
  expect(await days()).toEqual(['03-09', '03-23', '03-30']);
});

test.for(['DELETE /groups/{id}', 'POST /groups/{id}/call-off'])(
  '%s for all later ones stops it',
  async (route, { site, owner }) => {
    const { ids, days, read } = await going(site, owner);
    const [method, path] = route.replace('{id}', ids[1]).split(' ');
    await site.call(method, `${path}?scope=later`, { as: owner, body: { reason: 'Over' } });
    expect((await days('2027-04-01T00:00Z')).filter((day) => day > '03-16')).toEqual([]);
    expect((await read()).keepAhead).toBe(0);
  },
);

test("a club's goes on when its creator has left, and its members hear of each date", async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const club = await startClub(site, owner);
  await club.add(ann, 'organiser');
  const { path } = await going(site, ann, { clubId: club.id, visibility: 'members' });
  await club.remove(ann, ann);
  await site.sweep('2027-03-02T00:00Z');
  await club.join(bob);
  await site.sweep('2027-03-09T11:00Z');
  await site.sweep('2027-03-09T11:05Z');

  const { meetings } = (await site.call('GET', path, { as: bob })).body;
  expect(await site.group(meetings[2]._id, bob)).toMatchObject({
    clubId: club.id,
    visibility: 'members',
    startDate: '2027-03-23',
  });
  expect(site.subjects(bob)).toEqual(['A new date from Chess Circle']);
});

test('at its limit it stops, and says so', async ({ site, owner }) => {
  const { path, read } = await going(site, owner);
  const stored = site.db.doc(path);
  const meetings = (await stored.get()).get('meetings');
  const past = Array.from({ length: 518 }, (_, index) => ({
    ...meetings[0],
    id: `old-${index}`,
    startsAt: new Date(0),
  }));
  await stored.update({ meetings: [...past, ...meetings] });
  await site.sweep('2027-03-09T11:00Z');
  expect((await read()).keepAhead).toBe(0);
  expect(site.subjects(owner)).toEqual(['No more dates are added to Sunday Park Sketchers']);
});
