import { expect } from 'vitest';
import { COMMANDS } from '../../../scripts/admin/commands';
import { lastingToken, answerToken } from '../../src/platform/auth/tokens';
import { signUp, type Account } from '../support/accounts';
import { groupFields } from '../support/client';
import { CLUB_ROUTES, GROUP_ROUTES, LIST_ROUTES } from '../support/club-access';
import { conversationOf } from '../support/conversation';
import { dump } from '../support/dump';
import { ADMIN_ROUTES, startOperator } from '../support/operator';
import { plainPicture, upload } from '../support/pictures';
import { test, type Site } from '../support/site';

const LINK = 'https://meet.example.org/secret-room';
const NOTE = 'Door code 4711';

/** The status that a visitor, a member without a place, a member with one and the owner each get. */
const MATRIX: [route: string, statuses: number[], body?: object][] = [
  ['GET /groups', [200, 200, 200, 200]],
  ['GET /groups/featured', [200, 200, 200, 200]],
  ['GET /categories/{category}', [200, 200, 200, 200]],
  ['GET /discover', [200, 200, 200, 200]],
  ['GET /discover/clubs', [200, 200, 200, 200]],
  ['GET /cities', [200, 200, 200, 200]],
  ['GET /cities/{id}', [404, 404, 404, 404]],
  ['GET /groups/{id}', [200, 200, 200, 200]],
  ['GET /groups/{id}/calendar.ics', [200, 200, 200, 200]],
  ['GET /series/{id}', [200, 200, 200, 200]],
  ['GET /features', [200, 200, 200, 200]],
  ['GET /openapi.json', [200, 200, 200, 200]],
  ['POST /contact', [201, 201, 201, 201], { name: 'A', email: 'a@example.org', message: 'Hi' }],
  ['POST /groups/{id}/reports', [201, 201, 201, 201], { reason: 'Spam' }],
  ['POST /bookings/by-mail', [202, 202, 202, 429], { name: 'Jo', email: 'jo@example.org' }],
  ['POST /sign-in/by-mail', [202, 202, 202, 429], { email: 'jo@example.org' }],
  [
    'POST /clubs/{id}/members/by-mail',
    [404, 404, 404, 404],
    { name: 'Jo', email: 'jo@example.org' },
  ],
  ['GET /me/export', [401, 200, 200, 200]],
  // Their sign-ins are too old for this one; its own test has a fresh one.
  ['DELETE /me', [401, 403, 403, 403]],
  ['GET /myGroup', [401, 200, 200, 200]],
  ['GET /myBookings', [401, 200, 200, 200]],
  ['GET /overview', [401, 200, 200, 200]],
  ['GET /me/calendar', [401, 200, 200, 200]],
  ['POST /me/language', [401, 200, 200, 200], { locale: 'en-US' }],
  ['POST /me/calendar/reset', [401, 200, 200, 200]],
  ['POST /users', [401, 200, 200, 200], { displayName: 'New Name' }],
  ['POST /groups', [401, 201, 201, 201], groupFields()],
  ['POST /bookings', [401, 201, 200, 403], {}],
  ['PATCH /bookings/{id}', [401, 403, 200, 403], { guests: 1 }],
  ['POST /bookings/{id}/confirm', [401, 403, 200, 403]],
  ['DELETE /bookings/{id}', [401, 403, 200, 403]],
  ['PATCH /groups/{id}', [401, 403, 403, 200], { groupName: 'Renamed' }],
  ['PATCH /groups/{id}?scope=later', [401, 403, 403, 200], { groupName: 'Renamed' }],
  ['POST /groups/{id}/call-off', [401, 403, 403, 200], { reason: 'Rain' }],
  ['POST /groups/{id}/call-off?scope=later', [401, 403, 403, 200], { reason: 'Rain' }],
  ['DELETE /groups/{id}', [401, 403, 403, 200]],
  ['DELETE /groups/{id}?scope=later', [401, 403, 403, 200]],
  ['GET /groups/{id}/going', [401, 403, 200, 200]],
  ['GET /groups/{id}/messages', [401, 200, 200, 200]],
  ['POST /groups/{id}/messages', [401, 201, 201, 201], { text: 'Hello' }],
  ['DELETE /groups/{id}/messages/{messageId}', [401, 404, 200, 200]],
  ['POST /groups/{id}/messages/{messageId}/reports', [401, 404, 201, 201], { reason: 'Rude' }],
  ['POST /pictures', [401, 201, 201, 201]],
  ['POST /imports/calendar', [401, 200, 200, 200]],
  ['GET /pictures/{id}/{size}.jpg', [200, 200, 200, 200]],
  ['POST /pictures/{id}/reports', [201, 201, 201, 201], { reason: 'Rude' }],
  ['GET /groups/{id}/attendees', [401, 403, 403, 200]],
  ['GET /groups/{id}/attendees.csv', [401, 403, 403, 200]],
  ['DELETE /groups/{id}/attendees/{userId}', [401, 403, 403, 200]],
  ['DELETE /groups/{id}/attendees/{userId}?scope=series', [401, 403, 403, 200]],
  ['POST /groups/{id}/attendees/{userId}/admit', [401, 403, 403, 200]],
  ['POST /groups/{id}/attendees/{userId}/decline', [401, 403, 403, 404]],
  ['POST /groups/{id}/requests/admit', [401, 403, 403, 200], { userIds: ['x'] }],
  ['POST /groups/{id}/requests/decline', [401, 403, 403, 200], { userIds: ['x'] }],
  ['GET /groups/{id}/draw', [401, 403, 403, 200]],
  ['POST /groups/{id}/draw', [401, 403, 403, 409]],
  ['GET /groups/{id}/later', [401, 403, 403, 200]],
  ['GET /groups/{id}/removed', [401, 403, 403, 200]],
  ['DELETE /groups/{id}/removed/{userId}', [401, 403, 403, 200]],
  ['POST /groups/{id}/holds', [401, 403, 403, 201], { name: 'Walk-in' }],
  ['POST /groups/{id}/announcements', [401, 403, 403, 201], { text: 'Hello' }],
  ['POST /series/{id}/meetings', [401, 403, 403, 201], { count: 1 }],
  ['PATCH /series/{id}', [401, 403, 403, 200], { keepAhead: 3 }],
  // With a token that is for something else; their own tests use the right one.
  ['GET /calendars/{token}/feed.ics', [404, 404, 404, 404]],
  ['GET /finish/{token}', [404, 404, 404, 404]],
  ['POST /finish/{token}/sign-in', [404, 404, 404, 404]],
  ['POST /finish/{token}', [401, 404, 404, 404]],
  ['POST /finish/{token}/accept', [404, 404, 404, 404]],
  ['POST /unsubscribe/club-invitations/{token}', [404, 404, 404, 404]],
  ['POST /unsubscribe/invitations/{token}', [404, 404, 404, 404]],
  ['GET /unsubscribe/invitations/{token}', [303, 303, 303, 303]],
  ['POST /stop-links/{token}', [404, 404, 404, 404]],
  ['POST /unsubscribe/{token}', [404, 404, 404, 404]],
  ['GET /unsubscribe/{token}', [303, 303, 303, 303]],
  ['GET /still-coming/{token}', [404, 404, 404, 404]],
  ['POST /still-coming/{token}', [404, 404, 404, 404], { coming: false }],
  ['GET /cancel/{token}', [404, 404, 404, 404]],
  ['POST /cancel/{token}', [404, 404, 404, 404], { revision: 1 }],
];

async function scene(site: Site, owner: Account, holder: Account) {
  const id = await site.create(owner, {
    meetingType: 'online',
    meetLink: LINK,
    arrivalNote: NOTE,
    maxGuests: 1,
    repeat: { every: 'week', count: 2 },
  });
  await site.book(holder, id);
  site.setClock('2998-01-01T00:00Z');
  const { seriesId } = await site.group(id);
  const unsubscribe = await lastingToken(site.db, holder.uid, 'unsubscribe');
  const answer = await answerToken(site.db, holder.uid, { id, startsAt: new Date() });

  const question = await conversationOf(site, id).say(holder, 'Step-free?', { private: true });

  return async (route: string, as: Account | undefined, body?: object) => {
    const [method, template] = route.split(' ');
    if (template.startsWith('/pictures')) {
      const file = await plainPicture().png().toBuffer();
      if (template === '/pictures') return upload(site, as, file);
      const path = (await upload(site, holder, file)).body.url.replace(/.*\/api/, '');
      return site.call(method, body ? path.replace('large.jpg', 'reports') : path, { as, body });
    }
    if (template === '/imports/calendar') {
      const headers = { 'Content-Type': 'text/calendar' };
      return site.call(method, template, { as, headers, raw: 'BEGIN:VCALENDAR\nEND:VCALENDAR' });
    }
    const path = template
      .replace('{messageId}', question)
      .replace('/cases/{id}', `/cases/group_${id}`)
      .replace('/series/{id}', `/series/${seriesId}`)
      .replace('/bookings/{id}', `/bookings/${id}_${holder.uid}`)
      .replace('/unsubscribe/{token}', `/unsubscribe/${answer}`)
      .replace('{token}', unsubscribe)
      .replace('{id}', id)
      .replace('{userId}', holder.uid)
      .replace('{category}', 'Drawing & Painting');
    return site.call(method, path, { as, body: body && { groupId: id, ...body } });
  };
}

test('these matrices and that of clubs name every route', async ({ site }) => {
  const { paths } = (await site.call('GET', '/openapi.json')).body;
  const routes = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const named = (rows: [string, ...unknown[]][]) =>
    rows.map(([route]) => route.replace(/\?.*/, '').replace(/members\/\{\w+/, 'members/{uid'));
  expect(new Set(named([...MATRIX, ...CLUB_ROUTES, ...LIST_ROUTES, ...ADMIN_ROUTES]))).toEqual(
    new Set(routes),
  );
  const ofOneGroup = routes.filter((route) =>
    /\/(groups|series)\/\{id\}|POST \/bookings$/.test(route),
  );
  expect(new Set(named(GROUP_ROUTES))).toEqual(new Set(ofOneGroup));
});

test.for(MATRIX)(
  '%s answers %j, and tells no secrets',
  async ([route, statuses, body], { site, owner, ann, bob }) => {
    const send = await scene(site, owner, ann);
    for (const [role, as] of [undefined, bob, ann, owner].entries()) {
      const { status, text } = await send(route, as, body);
      expect(status, `as ${as?.name ?? 'a visitor'}`).toBe(statuses[role]);

      // Calendar files fold their long lines.
      const said = text.replaceAll('\r\n ', '');
      for (const other of [owner, ann, bob])
        if (other !== as) expect(said).not.toContain(other.email);
      const admitted =
        (route === 'GET /groups/{id}' && (as === ann || as === owner)) ||
        (['GET /myGroup', 'GET /me/export'].includes(route) && as === owner);
      expect([said.includes(LINK), said.includes(NOTE)]).toEqual([admitted, admitted]);
      if (as !== ann && as !== owner) expect(said).not.toContain(ann.uid);
    }
  },
);

test("the operator's routes answer an operator, and 403 to anyone else", async ({
  site,
  owner,
  ann,
}) => {
  const send = await scene(site, owner, ann);
  const [operator, former, disabled] = await Promise.all([1, 2, 3].map(() => startOperator(site)));
  // Their tokens were made while they had the role, and are still good.
  for (const as of [former, disabled])
    expect((await send('GET /admin/health', as)).status).toBe(200);
  await COMMANDS['remove-operator'].run(site, former.email);
  await site.auth.updateUser(disabled.uid, { disabled: true });

  const before = await dump(site.db);
  for (const [route, , body] of ADMIN_ROUTES) {
    for (const as of [undefined, ann, owner, former, disabled])
      expect((await send(route, as, body)).status, `${route} as ${as?.name}`).toBe(403);
  }
  expect(await dump(site.db)).toEqual(before);

  for (const [route, status, body] of ADMIN_ROUTES) {
    const answer = await send(route, operator, body);
    expect(answer.status, route).toBe(status);
    for (const secret of [owner.email, ann.email, LINK, NOTE])
      expect(answer.text, route).not.toContain(secret);
  }
});

test("the role gives an operator no way into another's group", async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const send = await scene(site, owner, ann);
  await COMMANDS['add-operator'].run(site, bob.email);
  for (const [route, [, asMember], body] of MATRIX.filter(([, [, status]]) => status === 403))
    expect((await send(route, bob, body)).status, route).toBe(asMember);
});

test('a disabled account, and one whose token is no good, can write nothing', async ({
  site,
  owner,
  ann,
}) => {
  const send = await scene(site, owner, ann);
  await Promise.all([owner, ann].map(({ uid }) => site.auth.updateUser(uid, { disabled: true })));
  const deleted = await signUp();
  await site.auth.deleteUser(deleted.uid);
  const before = await dump(site.db);

  const writing = [
    ...MATRIX.filter(([route, [visitor]]) => visitor === 401 && !/^GET (?!\/me\/)/.test(route)),
    ...CLUB_ROUTES.filter(
      ([route, allowed]) =>
        !allowed.includes('visitor') && (!route.startsWith('GET') || route.endsWith('/calendar')),
    ),
  ];
  for (const [route, , body] of writing) {
    for (const as of [owner, ann])
      expect((await send(route, as, body)).body.code, route).toBe('account-disabled');
    for (const as of [deleted, { ...owner, token: 'not.a.token' }])
      expect((await send(route, as, body)).status, route).toBe(401);
  }
  expect(await dump(site.db)).toEqual(before);
});

test.for(['/myGroup', '/myBookings', '/overview'])(
  '%s takes only my own address, in any letter case',
  async (path, { site, ann, bob }) => {
    const status = async (email: string, as?: Account) =>
      (await site.call('GET', `${path}?email=${email}`, { as })).status;
    expect([
      await status(ann.email.toUpperCase(), ann),
      await status(ann.email, bob),
      await status(ann.email),
    ]).toEqual([200, 403, 401]);
  },
);

test("someone else's booking answers the same whether it exists or not", async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const id = await site.create(owner);
  await site.book(ann, id);
  const [there, absent] = await Promise.all(
    [ann, bob].map(({ uid }) => site.call('DELETE', `/bookings/${id}_${uid}`, { as: cai })),
  );
  expect([there.status, there.text]).toEqual([absent.status, absent.text]);
});

test('the link goes with the place, and no address is stored', async ({ site, owner, ann }) => {
  const id = await site.create(owner, {
    meetingType: 'online',
    meetLink: LINK,
    userEmail: owner.email,
  });
  await site.call('POST', '/users', {
    as: ann,
    body: { displayName: 'Ann', email: ann.email, photoURL: null },
  });
  await site.book(ann, id, { userEmail: ann.email });
  await site.cancel(ann, id);
  await site.sweep();
  expect(await site.group(id, ann)).not.toHaveProperty('meetLink');

  const stored = Object.entries(await dump(site.db));
  const holding = (text: string) =>
    stored.filter(([, data]) => JSON.stringify(data).includes(text)).map(([path]) => path);
  expect(holding('@example.org')).toEqual([]);
  expect(holding(LINK)).toEqual([`groups/${id}/private/access`]);
});

test('a client on another origin may call, and read the Link header', async ({ site }) => {
  const { headers } = await fetch(`${site.origin}/api/bookings`, {
    method: 'OPTIONS',
    headers: {
      Origin: 'https://club.example.org',
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'authorization',
    },
  });
  expect(Object.fromEntries(headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-headers': 'authorization',
    'access-control-expose-headers': 'Link,Retry-After',
  });
});
