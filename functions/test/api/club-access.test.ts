import { beforeAll, describe, expect } from 'vitest';
import { lastingToken } from '../../src/platform/auth/tokens';
import { signUp, type Account } from '../support/accounts';
import {
  BOOKING_ROUTES,
  CLUB_ROUTES,
  GROUP_ROUTES,
  LIST_ROUTES,
  MEMBERS,
  ORGANISERS,
  PEOPLE,
  SEERS,
} from '../support/club-access';
import { startClub } from '../support/clubs';
import { conversationOf } from '../support/conversation';
import { dump } from '../support/dump';
import { startPages } from '../support/pages';
import { startSite, test } from '../support/site';

const NAME = 'Sunday Park Sketchers';
const LINK = 'https://meet.example.org/secret-room';
const PRIVATE = 'Is it step-free?';

const people: Record<string, Account> = {};
beforeAll(async () => {
  for (const who of PEOPLE.slice(1)) people[who] = await signUp(`The ${who}`);
});

async function scene(visibility: string) {
  const site = await startSite();
  const { owner, holder } = people;
  const club = await startClub(site, owner, { joining: 'approval' });
  await startClub(site, people.rival, { name: 'Rivals' });
  await club.join(people.applicant);
  for (const role of ['banned', 'member', 'door', 'organiser']) await club.add(people[role], role);
  await club.add(people.former, 'organiser');
  await club.setRole(people.former, 'member');
  const repeat = { every: 'week', count: 2 };
  const id = await club.create({ meetingType: 'online', meetLink: LINK, maxGuests: 1, repeat });
  await site.book(holder, id);
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { admission: 'turns' } });
  const talk = conversationOf(site, id);
  const messageId = await talk.say(holder, 'Hello');
  await talk.say(holder, PRIVATE, { private: true });
  const asker = await signUp();
  await site.book(asker, id);
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { visibility } });
  const { seriesId } = await site.group(id, owner);
  const invitation = await club.link();
  const stored = await dump(site.db);

  async function send(route: string, who: string, body?: object) {
    const as = people[who];
    const [method, template] = route.split(' ');
    const purpose = template.includes('/clubs/') ? 'club-calendars' : 'calendar';
    const feed =
      as && template.startsWith('/calendars/') && (await lastingToken(site.db, as.uid, purpose));
    const path = template
      .replace('/series/{id}', `/series/${seriesId}`)
      .replace('/bookings/{id}', `/bookings/${id}_${holder.uid}`)
      .replace('/clubs/{id}', `/clubs/${club.id}`)
      .replace('{id}', id)
      .replace('{token}', feed || invitation)
      .replace('{category}', 'Drawing & Painting')
      .replace('{userId}/decline', `${asker.uid}/decline`)
      .replace('{userId}', holder.uid)
      .replace('{messageId}', messageId)
      .replace('{announcementId}', 'any')
      .replace('{uid}', '{member}')
      .replace(/\{(\w+)\}/, (_, named) => people[named].uid);
    const answer = await site.call(method, path, { as, body: body && { groupId: id, ...body } });
    if (method !== 'GET' && answer.status < 300) {
      // Everyone finds the same scene.
      const writes = site.db.batch();
      writes.delete(site.db.doc(`groups/${id}/bookings/${as?.uid}`));
      writes.delete(site.db.doc(`clubs/${club.id}/members/${as?.uid}`));
      for (const [name, data] of Object.entries(stored)) writes.set(site.db.doc(name), data);
      await writes.commit();
    }
    // Calendar files fold their long lines.
    const said = answer.text.replaceAll('\r\n ', '');
    const others = Object.values(people).filter((other) => other !== as);
    expect(others.filter(({ email }) => said.includes(email))).toEqual([]);
    const admitted =
      ['GET /groups/{id}', 'GET /myGroup'].includes(route) &&
      ['holder', ...ORGANISERS].includes(who);
    if (!admitted) expect(said, `as ${who}`).not.toContain(LINK);
    const confided =
      (route === 'GET /groups/{id}/messages' && ['holder', ...ORGANISERS].includes(who)) ||
      (route === 'GET /me/export' && who === 'holder');
    expect(said.includes(PRIVATE), `as ${who}`).toBe(confided);
    return { status: answer.status < 300 ? 'ok' : answer.status, said };
  }

  /** What each of them gets, in turn. */
  async function answers(route: string, body?: object) {
    const got: [string, Awaited<ReturnType<typeof send>>][] = [];
    for (const who of PEOPLE) got.push([who, await send(route, who, body)]);
    return got;
  }
  const statuses = async (route: string, body?: object) =>
    (await answers(route, body)).map(([who, { status }]) => `${who} ${status}`);
  return { site, club, id, answers, statuses };
}

function expected(allowed: string[], seers = PEOPLE) {
  return PEOPLE.map((who) => {
    if (who === 'visitor' && !allowed.includes(who)) return `${who} 401`;
    if (!seers.includes(who)) return `${who} 404`;
    return `${who} ${allowed.includes(who) ? 'ok' : 403}`;
  });
}

describe.for(['public', 'link', 'members'])('a club with a %s group', (visibility) => {
  let made: Awaited<ReturnType<typeof scene>>;
  beforeAll(async () => {
    made = await scene(visibility);
    return () => made.site.stop();
  });

  test.for(LIST_ROUTES)(
    '%s shows it only to those who may find it',
    async ([route, ifPublic, otherwise]) => {
      const finders = (await made.answers(route)).filter(([, { said }]) => said.includes(NAME));
      expect(finders.map(([who]) => who)).toEqual(visibility === 'public' ? ifPublic : otherwise);
    },
  );

  test('the cached pages are the same for everyone, and name it only where a visitor may know', async () => {
    const origin = await startPages(made.site.db);
    const groupPage = `/all-group/${made.id}`;
    const listed = visibility === 'public';
    const naming = {
      '/': listed,
      '/all-group': listed,
      [`/c/${made.club.id}`]: listed,
      '/sitemap.xml': listed,
      [groupPage]: visibility !== 'members',
    };
    const got: Record<string, boolean[]> = {};
    for (const path of Object.keys(naming)) {
      for (const who of PEOPLE) {
        const headers = people[who] && { Authorization: `Bearer ${people[who].token}` };
        const response = await fetch(origin + path, { headers });
        const html = await response.text();
        const leaked = [LINK, PRIVATE, people.holder.name].filter((text) => html.includes(text));
        expect([response.status, leaked]).toEqual([200, []]);
        expect(response.headers.get('Cache-Control')).toMatch(/s-maxage=60$/);
        if (path === groupPage)
          expect(/<meta name="robots" content="noindex/.test(html)).toBe(!listed);
        const named = html.includes(path === '/sitemap.xml' ? made.id : NAME);
        got[path] = [...new Set([...(got[path] ?? []), named])];
      }
    }
    expect(got).toEqual(
      Object.fromEntries(Object.entries(naming).map(([path, named]) => [path, [named]])),
    );
  });

  test.for(GROUP_ROUTES)('%s is for %j', async ([route, allowed, body]) => {
    // A booking opens its own date, and not the rest of the series.
    const seers = route.includes('/series/') ? MEMBERS : SEERS;
    expect(await made.statuses(route, body)).toEqual(
      expected(allowed, visibility === 'members' ? seers : PEOPLE),
    );
  });

  test.for([...BOOKING_ROUTES, ...CLUB_ROUTES])('%s is for %j', async ([route, allowed, body]) => {
    expect(await made.statuses(route, body)).toEqual(expected(allowed));
  });
});
