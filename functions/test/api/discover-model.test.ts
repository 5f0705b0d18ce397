import fc from 'fast-check';
import { expect } from 'vitest';
import { signUp } from '../support/accounts';
import { groupFields } from '../support/client';
import { startClub } from '../support/clubs';
import { discoverPages, kmBetween } from '../support/discover';
import { test } from '../support/site';

const SEED = 20_270_305;

/** Either side of the prime meridian, the equator and the date line, and far to the north. */
const TOWNS = [
  ...['london', 'watford', 'guildford', 'dartford', 'chelmsford', 'quito', 'cayambe'],
  ...['labasa', 'beringovskiy', 'tromso', 'longyearbyen'],
];
/** Across the date line from a town. */
const AT_SEA = [
  { lat: -16.4, lng: -179.95 },
  { lat: 63.05, lng: -179.9 },
];
const ZONES = ['Europe/London', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kolkata'];
const CATEGORIES = ['Fishing', 'Running', 'Cooking'];
/** None is the start or a part of another, so that a plain filter can compare whole words. */
const WORDS = ['chess', 'cheese', 'walk', 'café', 'go', 'kayak', '囲碁'];

const oneOf = <Value>(...values: Value[]) => fc.constantFrom(...values);
const maybe = <Value>(value: fc.Arbitrary<Value>, freq = 2) =>
  fc.option(value, { nil: undefined, freq });
const seldom = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, { arbitrary: value, weight: 1 });
const words = fc.array(oneOf(...WORDS), { minLength: 1, maxLength: 2 }).map((all) => all.join(' '));
const day = (min: number, max: number) =>
  fc.integer({ min, max }).map((date) => `2027-03-${String(date).padStart(2, '0')}`);

const plain = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replace('ø', 'o').toLowerCase();
const has = (text: string, q: string) =>
  plain(q)
    .split(' ')
    .every((word) => plain(text).split(' ').includes(word));

test('Discover gives what a plain filter over the same groups gives', async ({ site, owner }) => {
  const cities = await Promise.all(
    TOWNS.map(async (q) => (await site.call('GET', `/cities?q=${q}`)).body[0]),
  );
  const club = await startClub(site, owner, { name: 'Otters' });
  const [other, guest] = [await signUp(), await signUp()];

  const planned = fc.record({
    groupName: words,
    description: words,
    location: words,
    category: oneOf(...CATEGORIES),
    cityId: maybe(oneOf(...cities.map(({ id }) => id)), 8),
    meetingType: seldom(fc.constant('online')),
    startDate: day(3, 14),
    time: oneOf('00:00', '09:30', '23:59'),
    timeZone: oneOf(...ZONES),
    repeat: seldom(fc.constant({ every: 'week', count: 2 })),
    fate: oneOf('', '', '', 'full', 'full', 'moved', 'renamed', 'called off', 'deleted', 'link'),
  });
  const ids: string[] = [];
  for (const [index, plan] of fc.sample(planned, { seed: SEED, numRuns: 70 }).entries()) {
    const { fate, ...fields } = JSON.parse(JSON.stringify(plan));
    const as = index % 2 ? owner : other;
    const clubId = index % 4 === 1 ? club.id : undefined;
    const body = groupFields({ ...fields, clubId, maxMembers: 1, meetLink: 'meet.example.org' });
    const made = (await site.call('POST', '/groups', { as, body })).body;
    const path = `/groups/${made.insertedId}`;
    const edit = (body: object) => site.call('PATCH', path, { as, body });
    const fates: Record<string, () => Promise<{ status: number }>> = {
      full: () => site.book(guest, made.insertedId),
      moved: () => edit({ startDate: '2027-03-08', cityId: cities[index % cities.length].id }),
      renamed: () => edit({ groupName: 'kayak' }),
      link: () => edit({ visibility: 'link' }),
      'called off': () => site.call('POST', `${path}/call-off`, { as, body: { reason: 'Rain' } }),
      deleted: () => site.call('DELETE', path, { as }),
    };
    if (fate) expect((await fates[fate]()).status, fate).toBeLessThan(300);
    ids.push(...(made.insertedIds ?? [made.insertedId]));
  }
  const groups = (await Promise.all(ids.map((id) => site.group(id)))).filter(({ _id }) => _id);
  const now = '2027-03-04T12:00:00.000Z';
  site.setClock(now);

  const shift = fc.integer({ min: -40, max: 40 }).map((hundredths) => hundredths / 100);
  const nearTown = fc
    .tuple(oneOf(...cities), shift, shift)
    .map(([{ lat, lng }, north, east]) => ({ lat: lat + north, lng: lng + east }));
  const asked = fc.record({
    centre: maybe(fc.oneof(oneOf(...cities), nearTown, oneOf(...AT_SEA)), 4),
    km: oneOf(10, 25, 50, 100),
    from: seldom(day(1, 9)),
    to: seldom(day(9, 20)),
    timeZone: maybe(oneOf(...ZONES)),
    category: seldom(oneOf(...CATEGORIES)),
    open: seldom(fc.boolean()),
    online: seldom(fc.boolean()),
    q: maybe(fc.oneof(oneOf(...WORDS), words, oneOf('OTTERS', 'cafe', 'tromso', 'fishing go'))),
    limit: oneOf(2, 7, 50, 50),
  });

  const seen = new Set<string>();
  const property = fc.asyncProperty(asked, async ({ centre, ...filters }) => {
    const { km, from, to, timeZone, category, open, online, q } = filters;
    const cityOf = (group) => cities.find(({ id }) => id === group.cityId);
    const dateOf = ({ startsAt, startDate }) =>
      timeZone ? new Date(startsAt).toLocaleDateString('sv', { timeZone }) : startDate;
    const textOf = (group) =>
      [group.groupName, group.location, cityOf(group)?.name, group.category, group.description]
        .concat(group.clubId ? 'Otters' : [])
        .join(' ');
    const circle = online ? undefined : centre;
    const expected = groups
      .filter((group) => group.visibility === 'public' && !group.calledOff && group.startsAt > now)
      .filter((group) => !circle || (cityOf(group) && kmBetween(circle, cityOf(group)) <= km))
      .filter((group) => (!from || dateOf(group) >= from) && (!to || dateOf(group) <= to))
      .filter((group) => !category || group.category === category)
      .filter((group) => !open || group.bookedCount < group.maxMembers)
      .filter((group) => online === undefined || online === (group.meetingType === 'online'))
      .filter((group) => !q || has(textOf(group), q))
      .map((group) => ({
        _id: group._id,
        startsAt: group.startsAt,
        inTitle: q !== undefined && has(group.groupName, q),
        distanceKm: circle ? expect.closeTo(kmBetween(circle, cityOf(group)), 0.9) : null,
      }))
      .sort((a, b) => b.inTitle - a.inTitle || (a.startsAt + a._id < b.startsAt + b._id ? -1 : 1));

    const place = centre?.id
      ? { city: centre.id }
      : { near: centre && `${centre.lat},${centre.lng}` };
    const query = new URLSearchParams(JSON.parse(JSON.stringify({ ...filters, ...place })));
    const pages = await discoverPages(site, String(query));
    for (const page of pages) {
      const starts = page.map(({ startsAt }) => startsAt);
      expect([starts, starts.length <= filters.limit]).toEqual([starts.toSorted(), true]);
    }
    const titlesFirst = (page) => page.toSorted((a, b) => b.inTitle - a.inTitle);
    expect(pages.flatMap(titlesFirst)).toMatchObject(expected);

    if (expected.length === 0) return;
    if (circle && AT_SEA.includes(circle)) seen.add('across the date line');
    if (circle && circle.lat > 69) seen.add('far north');
    if (circle && q) seen.add('words nearby');
    if (from && to) seen.add('between dates');
    if (pages.length > 1 && new Set(expected.map(({ inTitle }) => inTitle)).size > 1)
      seen.add('titles and the rest, in pages');
  });
  await fc.assert(property, { seed: SEED, numRuns: 120, endOnFailure: true });
  expect(seen.size, [...seen].join()).toBe(5);
}, 120_000);
