import fc from 'fast-check';
import { expect } from 'vitest';
import { cellsOf, coverCircle } from '../../src/domain/cities/cells';
import { cityList } from '../../src/platform/cities/city-list';
import { groupFields } from '../support/client';
import { startClub } from '../support/clubs';
import { CITY, kmBetween } from '../support/discover';
import { each, organiser, weekly } from '../support/series';
import { test } from '../support/site';

test('cities are found as people type them, the likeliest first', async ({ site }) => {
  const find = async (q: string) =>
    (await site.call('GET', `/cities?${new URLSearchParams({ q })}`)).body;
  const [paris] = await find('paris');
  expect(paris).toEqual({
    id: CITY.paris,
    name: 'Paris',
    region: 'Île-de-France',
    country: 'FR',
    lat: 48.85341,
    lng: 2.3488,
    timeZone: 'Europe/Paris',
  });
  expect((await site.call('GET', `/cities/${paris.id}`)).body).toEqual(paris);

  const wanted = {
    guildford: 'Guildford GB Europe/London',
    'sao paulo': 'São Paulo BR America/Sao_Paulo',
    ' ZURICH ': 'Zürich CH Europe/Zurich',
    lon: 'London GB Europe/London',
    york: 'York GB Europe/London',
    'new york': 'New York City US America/New_York',
    'Paris, Texas': 'Paris US America/Chicago',
    'london canada': 'London CA America/Toronto',
    'saint albans uk': 'St Albans GB Europe/London',
    münchen: 'Munich DE Europe/Berlin',
    'newcastle uk': 'Newcastle upon Tyne GB Europe/London',
    'Guildford, Surrey': 'Guildford GB Europe/London',
    kolkata: 'Kolkata IN Asia/Kolkata',
    // On borders between zones.
    elvas: 'Elvas PT Europe/Lisbon',
    tijuana: 'Tijuana MX America/Tijuana',
  };
  for (const [typed, city] of Object.entries(wanted)) {
    const [{ name, country, timeZone }] = await find(typed);
    expect(`${name} ${country} ${timeZone}`, typed).toBe(city);
  }
  expect([await find(''), await find('?'), await find('qqqzz')]).toEqual([[], [], []]);
  expect(await find('s')).toHaveLength(8);
  for (const id of ['1', 'paris', `0${paris.id}`])
    expect((await site.call('GET', `/cities/${id}`)).status).toBe(404);
});

test('the cells of a circle hold all its towns, fit one query, and hold no others if towns are few', () => {
  const all = cityList();
  const extremes = all.filter(({ lat, lng }) => Math.abs(lat) > 70.5 || Math.abs(lng) > 179);
  const large = fc.sample(fc.constantFrom(...all.slice(0, 5_000)), { seed: 6, numRuns: 20 });
  const paris = all.filter(({ id }) => String(id) === CITY.paris);
  for (const [index, centre] of [...paris, ...large, ...extremes].entries()) {
    const km = [50, 10, 25, 100][index % 4];
    const around = all.filter(
      (town) => Math.abs(town.lat - centre.lat) < 2 && kmBetween(centre, town) < 200,
    );
    const cover = (towns: typeof all) => {
      const cells = coverCircle(towns, { centre, km });
      expect(cells.length).toBeLessThanOrEqual(30);
      return towns.filter((town) => cellsOf(town).some((cell) => cells.includes(cell)));
    };
    const inside = (towns: typeof all) => towns.filter((town) => kmBetween(centre, town) <= km);
    expect(inside(cover(around))).toEqual(inside(around));
    expect(cover(around.slice(0, 30))).toEqual(inside(around.slice(0, 30)));
  }
});

test('a city follows a series, goes with a move online, and mails nobody', async ({
  site,
  owner,
  ann,
}) => {
  const { edit, add } = organiser(site, owner);
  const ids = await weekly(site, owner);
  await site.book(ann, ids[1]);
  expect(await site.group(ids[0])).toMatchObject({ cityId: null, cityName: '' });

  await edit(ids[1], { cityId: Number(CITY.paris) }, '?scope=later');
  ids.push(...(await add(ids[0], { count: 1 })).insertedIds);
  expect(await each(site, ids, 'cityName')).toEqual(['', 'Paris', 'Paris', 'Paris']);
  expect((await edit(ids[1], { cityId: CITY.paris })).body).toEqual({ modifiedCount: 0 });
  await site.sweep();
  expect(await site.news(ann)).toEqual(['booked']);

  await edit(ids[2], { meetingType: 'online', meetLink: 'meet.example.org/a' });
  await edit(ids[3], { cityId: '' });
  expect(await each(site, ids, 'cityId')).toEqual([null, CITY.paris, null, null]);
  expect(await each(site, ids, 'cityName')).toEqual(['', 'Paris', '', '']);
});

test('a club has a city, and an unknown one is refused by name', async ({ site, owner }) => {
  const club = await startClub(site, owner, { cityId: CITY.london });
  await club.call('PATCH', '', owner, { description: 'We play.' });
  expect(await club.read()).toMatchObject({ cityId: CITY.london, cityName: 'London' });

  const id = await site.create(owner);
  for (const cityId of ['1', 'London', true]) {
    const answers = [
      await site.call('POST', '/groups', { as: owner, body: groupFields({ cityId }) }),
      await site.call('PATCH', `/groups/${id}`, { as: owner, body: { cityId } }),
      await site.call('POST', '/clubs', { as: owner, body: { name: 'Go', cityId } }),
      await club.call('PATCH', '', owner, { cityId }),
    ];
    expect(answers.map(({ status, body }) => [status, Object.keys(body.fields)])).toEqual(
      Array(4).fill([400, ['cityId']]),
    );
  }
  await club.call('PATCH', '', owner, { cityId: null });
  expect(await club.read()).toMatchObject({ cityId: null, cityName: '' });
});
