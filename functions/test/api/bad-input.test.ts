import fc from 'fast-check';
import { expect } from 'vitest';
import { groupFields } from '../support/client';
import { dump } from '../support/dump';
import { test } from '../support/site';

const SEED = 20_270_301;

test('a bad field is named, with what is wanted, and nothing is stored', async ({
  site,
  owner,
}) => {
  const cases: [changes: object, field: string, says: RegExp][] = [
    [{ groupName: '   ' }, 'groupName', /required/],
    [{ groupName: '\u200b\u200d' }, 'groupName', /required/],
    [{ groupName: 7 }, 'groupName', /must be text/],
    [{ groupName: 'x'.repeat(121) }, 'groupName', /at most 120/],
    [{ description: 'x'.repeat(5001) }, 'description', /at most 5,000/],
    [{ location: 'x'.repeat(301) }, 'location', /at most 300/],
    [{ location: '' }, 'location', /required/],
    [{ category: 'Knitting' }, 'category', /one of Programming/],
    [{ maxMembers: 0 }, 'maxMembers', /1 to 10,000/],
    [{ maxMembers: 10_001 }, 'maxMembers', /1 to 10,000/],
    [{ maxMembers: 2.5 }, 'maxMembers', /whole number/],
    [{ maxMembers: 'twelve' }, 'maxMembers', /whole number/],
    [{ maxMembers: true }, 'maxMembers', /whole number/],
    [{ maxGuests: 6 }, 'maxGuests', /0 to 5/],
    [{ maxGuests: [] }, 'maxGuests', /0 to 5/],
    [{ minMembers: 11 }, 'minMembers', /above max members/],
    [{ startDate: '03/04/2027' }, 'startDate', /YYYY-MM-DD/],
    [{ startDate: '2027-02-30' }, 'startDate', /YYYY-MM-DD/],
    [{ startDate: '2027-02-28' }, 'startDate', /in the future/],
    [{ startDate: '9999-12-31', time: '23:59', timeZone: 'America/Adak' }, 'startDate', /too far/],
    [{ time: '24:00' }, 'time', /HH:MM/],
    [
      { startDate: '2027-03-28', time: '02:30', timeZone: 'Europe/Berlin' },
      'time',
      /clocks in Europe\/Berlin skip 02:30/,
    ],
    [{ timeZone: 'Mars/Olympus' }, 'timeZone', /IANA/],
    [{ meetingType: 'online', meetLink: 'javascript:alert(1)' }, 'meetLink', /http\(s\)/],
    [
      { meetingType: 'online', meetLink: ' JaVa\u0000Script://a.b/%0aalert(1)' },
      'meetLink',
      /http\(s\)/,
    ],
    [
      { meetingType: 'online', meetLink: `https://a.example/${'x'.repeat(2048)}` },
      'meetLink',
      /at most 2,048/,
    ],
    [{ imageUrl: 'a.example/'.padEnd(2_045, 'x') }, 'imageUrl', /at most 2,048/],
    [{ imageUrl: 'data:image/png;base64,AAAA' }, 'imageUrl', /http\(s\)/],
    [{ repeat: { every: 'day', count: 2 } }, 'repeat.every', /"week"/],
    [{ repeat: { every: 'week', count: 53 } }, 'repeat.count', /1 to 52/],
  ];
  for (const [changes, field, says] of cases) {
    const { status, body } = await site.call('POST', '/groups', {
      as: owner,
      body: groupFields(changes),
    });
    const error = expect.stringMatching(says);
    expect({ status, ...body }, JSON.stringify(changes)).toEqual({
      status: 400,
      code: 'invalid-input',
      error,
      fields: { [field]: error },
    });
  }
  // Only the format's mark, and an allowance with nothing spent.
  expect(Object.values(await dump(site.db))).toMatchObject([{ version: 4 }, { count: 0 }]); // an unused allowance
});

test('a body that is too big, too deep or no object is refused', async ({ site, owner }) => {
  const post = (raw: string, headers = {}) =>
    site.call('POST', '/groups', { as: owner, raw, headers });
  expect(await post(JSON.stringify(groupFields({ padding: 'x'.repeat(65_536) })))).toMatchObject({
    status: 413,
    body: { error: 'A request body can be at most 64 kB.' },
  });
  expect(
    (await post(`{"groupName":${'['.repeat(30_000)}${']'.repeat(30_000)}}`)).body.fields.groupName,
  ).toBe('Group name must be text.');
  for (const answer of [
    await post('[]'),
    await post(''),
    await post('{oops', { 'Content-Type': 'text/plain' }),
  ]) {
    expect(answer).toMatchObject({
      status: 400,
      body: { error: 'The request body must be a JSON object.' },
    });
  }
});

test('a bad query is named', async ({ site }) => {
  for (const query of [
    'limit=101',
    'limit=0',
    'limit=1&limit=2',
    'sort=best',
    'after=x',
    'after=1.__x__',
    `search=${'x'.repeat(101)}`,
  ]) {
    const { status, body } = await site.call('GET', `/groups?${query}`);
    expect([status, Object.keys(body.fields)]).toEqual([400, [query.split('=')[0]]]);
  }
  expect((await site.call('GET', '/nothing')).body.code).toBe('not-found');
});

test('an odd id in any route is a 4xx', async ({ site, owner }) => {
  const id = await site.create(owner);
  // An allowance is counted and given back.
  const contents = async () =>
    Object.entries(await dump(site.db)).filter(
      ([, data]) => (data as { count?: number }).count !== 0,
    );
  const before = await contents();
  const { paths } = (await site.call('GET', '/openapi.json')).body;
  const body = {
    guests: 0,
    reason: 'x',
    name: 'x',
    email: 'x@example.org',
    text: 'x',
    count: 1,
    coming: true,
    revision: 1,
    keepAhead: 1,
    role: 'member',
    userIds: ['x'],
    dates: [groupFields({ key: 'x' })],
  };
  const oddIds = [
    'a/b',
    '../x',
    '__x__',
    '_',
    ' ',
    '\u0000',
    '😀',
    'x'.repeat(2_000),
    `${id}/private/access`,
    `${id}_a/b`,
  ];

  for (const template of Object.keys(paths).filter((path) => path.includes('{'))) {
    for (const method of Object.keys(paths[template]).map((verb) => verb.toUpperCase())) {
      if (method === 'GET' && template.startsWith('/unsubscribe/')) continue; // only passes it on
      // Together they are more than one member may send in a minute.
      site.setClock(new Date(site.now().getTime() + 60_000));
      for (const odd of oddIds) {
        const path = template.replace(/\{\w+\}/g, encodeURIComponent(odd));
        const { status } = await site.call(method, path, {
          as: owner,
          body: method === 'GET' ? undefined : body,
        });
        expect([403, 404], `${method} ${path}`).toContain(status);
      }
    }
  }
  for (const groupId of oddIds.filter((odd) => odd.trim().length > 1))
    expect((await site.book(owner, groupId)).status).toBe(404);
  expect(await contents()).toEqual(before);
});

test('any value in any field of any body is taken or refused, and a refusal changes nothing', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, {
    maxMembers: 100,
    maxGuests: 5,
    repeat: { every: 'week', count: 2 },
  });
  await site.book(ann, id);
  const { seriesId } = await site.group(id);
  const everyField = groupFields({
    imageUrl: '',
    meetLink: '',
    arrivalNote: '',
    timeZone: 'UTC',
    durationMinutes: 60,
    maxGuests: 1,
    minMembers: 0,
    decideHoursBefore: 1,
    reconfirmHoursBefore: 0,
    repeat: null,
  });
  const requests = [
    ['POST', '/groups', owner, everyField],
    ['PATCH', `/groups/${id}`, owner, everyField],
    ['PATCH', `/groups/${id}?scope=later`, owner, everyField],
    ['POST', `/groups/${id}/holds`, owner, { name: 'x', guests: 0 }],
    ['POST', `/groups/${id}/announcements`, owner, { text: 'x', includeWaiting: true }],
    ['POST', `/series/${seriesId}/meetings`, owner, { count: 1 }],
    ['POST', '/bookings', ann, { groupId: id, guests: 0, waitlist: false }],
    ['PATCH', `/bookings/${id}_${ann.uid}`, ann, { guests: 0 }],
    ['POST', `/groups/${id}/reports`, ann, { reason: 'x' }],
    ['POST', '/users', ann, { displayName: 'x', photoURL: '' }],
    ['POST', '/contact', undefined, { name: 'x', email: 'x@example.org', message: 'x' }],
  ] as const;
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\ud800', 'a\udfffb', '', '__proto__', 1e21, -1, '0000-00-00', 'ﷺ'.repeat(120)),
  );
  // Every write moves one of these, and reading them is far quicker than a whole dump.
  const collections = ['groups', 'bookings', 'private', 'series', 'jobs', 'users', 'requests'];
  const versions = () =>
    Promise.all(
      collections.map(async (name) =>
        (await site.db.collectionGroup(name).select().get()).docs.map((one) => one.updateTime),
      ),
    );

  const seen = new Set<number>();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...requests),
      fc.nat(),
      value,
      async ([method, path, as, valid], pick, odd) => {
        const fields = Object.keys(valid);
        const before = await versions();
        const answer = await site.call(method, path, {
          as,
          body: { ...valid, [fields[pick % fields.length]]: odd },
        });
        seen.add(answer.status);
        expect(answer.status).toBeLessThan(500);
        if (answer.status < 400) return;
        expect(answer.body.error).not.toMatch(/invalid input|expected/i); // zod's own words name no field
        expect(await versions()).toEqual(before);
      },
    ),
    { seed: SEED, numRuns: 150 },
  );
  expect([...seen]).toEqual(expect.arrayContaining([200, 201, 400]));
});

test('any query is answered or refused', async ({ site, owner }) => {
  await site.create(owner);
  const path = fc.constantFrom(
    '/groups',
    '/categories/Fishing',
    '/myGroup',
    '/myBookings',
    '/overview',
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^\d{1,16}\.[\w./-]{0,6}$/),
  );
  const query = fc.dictionary(fc.constantFrom('search', 'sort', 'limit', 'after', 'email'), text, {
    maxKeys: 2,
  });
  await fc.assert(
    fc.asyncProperty(path, query, async (path, query) => {
      const { status } = await site.call('GET', `${path}?${new URLSearchParams(query)}`, {
        as: owner,
      });
      expect(status).toBeLessThan(500);
    }),
    { seed: SEED, numRuns: 200 },
  );
});

test('the longest fields are taken with every emoji escaped', async ({ site, owner }) => {
  const emoji = (count: number) => '🎲'.repeat(count);
  const address = `https://example.org/${emoji(2_028)}`;
  const shown = {
    groupName: emoji(120),
    description: emoji(5_000),
    location: emoji(300),
    arrivalNote: emoji(1_000),
    imageUrl: address,
  };
  const raw = JSON.stringify(groupFields({ ...shown, meetLink: address })).replace(
    /[\ud800-\udfff]/g,
    (half) => `\\u${half.charCodeAt(0).toString(16)}`,
  );
  const { status, body } = await site.call('POST', '/groups', { as: owner, raw });
  expect(status).toBe(201);
  expect(await site.group(body.insertedId, owner)).toMatchObject(shown);
});
