import {
  collection,
  collectionGroup,
  deleteDoc,
  doc,
  getCountFromServer,
  getDoc,
  getDocs,
  limit,
  query,
  serverTimestamp,
  setDoc,
  Timestamp,
  updateDoc,
  where,
} from 'firebase/firestore';
import { beforeEach, describe, expect, test } from 'vitest';
import { DOCUMENTS } from '../../src/domain/storage/documents';
import { MAIL_TOPICS } from '../../src/domain/notices/preferences';
import { startRules } from '../support/rules';

/** Production refuses a browser's query with a higher one. */
const HIGHEST_LIMIT = 10_000;

/** `holder` has a place, `waiter` waits for one, `asker` has asked, `former` cancelled and `stranger` never came. */
const ROLES = ['visitor', 'stranger', 'former', 'asker', 'waiter', 'holder', 'owner'];

const booking = (userId: string, status: string) => ({
  groupId: 'g',
  userId,
  status,
  places: 1,
  checkedInAt: null,
});
const STORED: Record<string, object> = {
  [DOCUMENTS.group('g')]: { listed: true, organiserIds: ['owner'], bookedCount: 1 },
  [DOCUMENTS.group('unlisted')]: { listed: false, organiserIds: ['owner'] },
  [DOCUMENTS.access('g')]: { meetLink: 'https://meet.example.org/a' },
  [DOCUMENTS.mailHolds('g')]: { holds: [] },
  [DOCUMENTS.mailLink('l')]: { secret: 'secret' },
  [DOCUMENTS.mailbox('m')]: { asked: [] },
  [DOCUMENTS.line('g')]: { parties: [] },
  [DOCUMENTS.booking('g', 'holder')]: booking('holder', 'booked'),
  [DOCUMENTS.booking('g', 'waiter')]: booking('waiter', 'waitlisted'),
  [DOCUMENTS.booking('g', 'former')]: booking('former', 'cancelled'),
  [DOCUMENTS.booking('g', 'asker')]: booking('asker', 'requested'),
  [DOCUMENTS.answers('g', 'asker')]: { userId: 'asker', answers: [] },
  [DOCUMENTS.turns(DOCUMENTS.series('s'), 'waiter')]: { userId: 'waiter', draws: {} },
  [DOCUMENTS.turns(DOCUMENTS.club('c'), 'waiter')]: { userId: 'waiter', draws: {} },
  [DOCUMENTS.announcement('g', 'to-booked')]: { includeWaiting: false },
  [DOCUMENTS.announcement('g', 'to-all')]: { includeWaiting: true },
  [DOCUMENTS.face('g', 'holder')]: { userId: 'holder' },
  [DOCUMENTS.message('g', 'm')]: { privateTo: 'stranger' },
  [DOCUMENTS.picture('p')]: { userId: 'holder' },
  [DOCUMENTS.pictureSize('p', 'large')]: { bytes: '' },
  [DOCUMENTS.privacy('holder')]: { hideWhenGoing: true },
  [DOCUMENTS.unmailedMessages('holder', 'g')]: { messageIds: [] },
  [DOCUMENTS.series('s')]: { organiserIds: ['owner'] },
  [DOCUMENTS.template('s')]: { meetLink: 'https://meet.example.org/a' },
  [DOCUMENTS.removed('s', 'former')]: { userId: 'former' },
  [DOCUMENTS.user('holder')]: { displayName: 'Holder' },
  [DOCUMENTS.preferences('holder')]: { bookings: true },
  [DOCUMENTS.notice('holder', 'n')]: { read: false, news: { kind: 'booked' } },
  [DOCUMENTS.ownTokens('holder')]: { calendar: 'secret' },
  [DOCUMENTS.request('holder', 'r')]: { ids: [] },
  [DOCUMENTS.token('t')]: { uid: 'holder' },
  [DOCUMENTS.searchEntry('g')]: { words: [] },
  [DOCUMENTS.dateEntry('g')]: { terms: [] },
  [DOCUMENTS.clubEntry('c')]: { terms: [] },
  [DOCUMENTS.usedCities('0')]: { cities: {} },
  [DOCUMENTS.job('j')]: { state: 'waiting' },
  [DOCUMENTS.contactMessage('m')]: { email: 'a@example.org' },
  [DOCUMENTS.report('r')]: { message: 'Spam' },
  [DOCUMENTS.allowance('holder', 'groups')]: { count: 1 },
  [DOCUMENTS.sharedAllowance('messages')]: { count: 1 },
  [DOCUMENTS.mailed('holder', 'g')]: { sent: [] },
  [DOCUMENTS.seriesChange('s')]: { change: {} },
  [DOCUMENTS.format()]: { version: 2 },
  [DOCUMENTS.club('c')]: { name: 'Club' },
  [DOCUMENTS.membership('c', 'holder')]: { userId: 'holder', role: 'member' },
  [DOCUMENTS.clubAnnouncement('c', 'a')]: { text: 'Hello' },
  [DOCUMENTS.attendance('c', 'holder')]: { userId: 'holder' },
  [DOCUMENTS.invitationLinks('c')]: { links: [] },
  [DOCUMENTS.newDates('c')]: { groupIds: [] },
  [DOCUMENTS.import('c')]: { done: 0 },
  [DOCUMENTS.importPart('c', 0)]: { rows: [] },
  [DOCUMENTS.invitationStops('hash')]: { clubIds: ['c'] },
  [DOCUMENTS.usedClubId('gone')]: {},
  [DOCUMENTS.hiddenMessage('g', 'm')]: { userId: 'holder', privateTo: '' },
  [DOCUMENTS.settings()]: { publishers: 'approved' },
  [DOCUMENTS.health()]: { sweptAt: null },
  [DOCUMENTS.case('group_g')]: { state: 'open' },
  [DOCUMENTS.logEntry('l')]: { operatorId: 'holder' },
  'unheard-of/x': { anything: true },
};

const { store, whoMay } = await startRules('demo-rules', ROLES);
beforeEach(() => store(STORED));

describe('every document', () => {
  const GET: Record<string, string[]> = {
    'groups/g': ROLES,
    'groups/unlisted': ROLES,
    'groups/g/private/access': ['holder', 'owner'],
    'groups/g/waitlist/line': ROLES,
    'groups/g/bookings/holder': ['holder', 'owner'],
    'groups/g/bookings/waiter': ['waiter', 'owner'],
    'groups/g/bookings/former': ['former', 'owner'],
    'groups/g/announcements/to-booked': ['holder', 'owner'],
    'groups/g/bookings/asker': ['asker', 'owner'],
    'groups/g/answers/asker': ['asker', 'owner'],
    'series/s/turns/waiter': ['waiter'],
    'clubs/c/turns/waiter': ['waiter'],
    'groups/g/announcements/to-all': ['asker', 'waiter', 'holder', 'owner'],
    'clubs/c': ROLES,
    'clubs/c/members/holder': ['holder'],
    'clubs/c/announcements/a': ['holder'],
    'meta/format': ROLES,
    'series/s': ROLES,
    'series/s/removed/former': ['former'],
    'users/holder': ['holder'],
    'users/holder/settings/preferences': ['holder'],
    'users/holder/settings/privacy': ['holder'],
    'users/holder/notices/n': ['holder'],
  };
  const LIST: Record<string, string[]> = {
    'groups/g/bookings': ['owner'],
    'groups/g/announcements': ['holder', 'owner'],
    'groups/g/going': ['waiter', 'holder', 'owner'],
    'groups/g/messages': ['owner'],
    'clubs/c/announcements': ['holder'],
    'users/holder/notices': ['holder'],
  };

  test('of the data model is tried here', () => {
    const { turns, ...others } = DOCUMENTS;
    const kinds = [
      ...Object.values(others).map((path) => path('[^/]+', '[^/]+')),
      ...[others.series, others.club].map((keeper) => turns(keeper('[^/]+'), '[^/]+')),
    ].map((path) => new RegExp(`^${path}$`));
    expect(kinds.filter((kind) => !Object.keys(STORED).some((path) => kind.test(path)))).toEqual(
      [],
    );
  });

  test.for(Object.keys(STORED))(
    '%s: who may get, list, create, update and delete',
    async (path) => {
      const parent = path.replace(/\/[^/]+$/, '');
      expect({
        get: await whoMay((db) => getDoc(doc(db, path))),
        list: await whoMay((db) => getDocs(query(collection(db, parent), limit(10)))),
        create: await whoMay((db) => setDoc(doc(db, parent, 'stranger'), STORED[path])),
        update: await whoMay((db) =>
          updateDoc(doc(db, path), { bookedCount: 0, status: 'booked' }),
        ),
        delete: await whoMay((db) => deleteDoc(doc(db, path))),
      }).toEqual({
        get: GET[path] ?? [],
        list: LIST[parent] ?? [],
        create: [],
        update: [],
        delete: [],
      });
    },
  );
});

describe('a list', () => {
  const list = (path: string, ...constraints: Parameters<typeof query>[1][]) =>
    whoMay((db) => getDocs(query(collection(db, path), ...constraints)));

  test('of groups needs a limit, and takes those listed or my own', async () => {
    const listed = where('listed', '==', true);
    expect(await list('groups', listed, limit(100))).toEqual(ROLES);
    expect(await list('groups', listed, limit(101))).toEqual([]);
    expect(await list('groups', listed)).toEqual([]);
    expect(
      await list('groups', where('organiserIds', 'array-contains', 'owner'), limit(1000)),
    ).toEqual(['owner']);
  });

  test('of my own groups needs a limit too', async () => {
    expect(await list('groups', where('organiserIds', 'array-contains', 'owner'))).toEqual([]);
  });

  test.for([
    ['groups', where('organiserIds', 'array-contains', 'owner')],
    ['groups/g/bookings', where('userId', '==', 'holder')],
    ['groups/g/announcements', where('includeWaiting', '==', true)],
    ['groups/g/going', where('userId', '==', 'holder')],
    ['groups/g/messages', where('privateTo', '==', '')],
    ['series/s/removed', where('userId', '==', 'former')],
    ['users/holder/notices', where('read', '==', false)],
  ] as const)(
    'or count of %s takes no higher limit than production does',
    async ([path, filter]) => {
      expect(await list(path, filter, limit(HIGHEST_LIMIT))).not.toEqual([]);
      const tooHigh = limit(HIGHEST_LIMIT + 1);
      expect(await list(path, filter, tooHigh)).toEqual([]);
      expect(
        await whoMay((db) => getCountFromServer(query(collection(db, path), filter, tooHigh))),
      ).toEqual([]);
    },
  );

  test('of bookings across groups takes only my own', async () => {
    const across = (...constraints: Parameters<typeof query>[1][]) =>
      whoMay((db) => getDocs(query(collectionGroup(db, 'bookings'), ...constraints)));
    expect(await across(where('userId', '==', 'holder'))).toEqual(['holder']);
    expect(await across(where('groupId', '==', 'g'))).toEqual([]);
    expect(await whoMay((db) => getDocs(collectionGroup(db, 'private')))).toEqual([]);
  });

  test('of one group or series finds my own booking or removal', async () => {
    const of = (uid: string) => where('userId', '==', uid);
    expect(await list('groups/g/bookings', of('holder'))).toEqual(['holder', 'owner']);
    expect(await list('groups/g/bookings', of('stranger'))).toEqual(['stranger', 'owner']);
    expect(await list('series/s/removed', of('former'))).toEqual(['former']);
  });

  test('of faces is refused to all once they are turned off', async () => {
    await store({ 'groups/g': { ...STORED['groups/g'], showGoing: false } });
    expect(await list('groups/g/going')).toEqual([]);
  });

  test('of faces or messages cannot span groups', async () => {
    const mine = where('userId', '==', 'holder');
    for (const name of ['going', 'messages'])
      expect(await whoMay((db) => getDocs(query(collectionGroup(db, name), mine)))).toEqual([]);
  });

  test('of announcements shows those waiting what was meant for them', async () => {
    expect(await list('groups/g/announcements', where('includeWaiting', '==', true))).toEqual([
      'asker',
      'waiter',
      'holder',
      'owner',
    ]);
  });
});

test('a booking that does not exist is no more visible than one that does', async () => {
  expect(await whoMay((db) => getDoc(doc(db, 'groups/g/bookings/stranger')))).toEqual([
    'stranger',
    'owner',
  ]);
});

describe('a browser may write', () => {
  const update = (path: string, changes: object) =>
    whoMay((db) => updateDoc(doc(db, path), changes));

  test.for(['checkedInAt', 'paidAt'])(
    '%s, as the organiser, on a booked place, and nothing with it',
    async (field) => {
      const mark = { [field]: serverTimestamp() };
      expect(await update('groups/g/bookings/holder', mark)).toEqual(['owner']);
      expect(await update('groups/g/bookings/holder', { [field]: null })).toEqual(['owner']);
      expect(await update('groups/g/bookings/holder', { ...mark, places: 5 })).toEqual([]);
      expect(
        await update('groups/g/bookings/holder', { [field]: Timestamp.fromMillis(0) }),
      ).toEqual([]);
      expect(await update('groups/g/bookings/waiter', mark)).toEqual([]);
      expect(await update('groups/g/bookings/asker', mark)).toEqual([]);
    },
  );

  test('its own preferences, as switches', async () => {
    const put = (uid: string, data: object) =>
      whoMay((db) => setDoc(doc(db, DOCUMENTS.preferences(uid)), data));
    expect(
      await put('stranger', Object.fromEntries(MAIL_TOPICS.map((topic) => [topic, false]))),
    ).toEqual(['stranger']);
    for (const topic of MAIL_TOPICS) expect(await put('holder', { [topic]: 'no' })).toEqual([]);
  });

  test('a preference beside one that a later release has stored, but no topic of its own making', async () => {
    const path = DOCUMENTS.preferences('waiter');
    await store({ [path]: { laterTopic: false } });
    expect(await update(path, { bookings: false })).toEqual(['waiter']);
    expect(await update(path, { madeUp: true })).toEqual([]);
    expect(
      await whoMay((db) => setDoc(doc(db, DOCUMENTS.preferences('former')), { madeUp: true })),
    ).toEqual([]);
  });

  test('whether its new bookings are hidden', async () => {
    const put = (data: object) => whoMay((db) => setDoc(doc(db, DOCUMENTS.privacy('asker')), data));
    expect(await put({ hideWhenGoing: true })).toEqual(['asker']);
    expect(await put({ hideWhenGoing: 'yes' })).toEqual([]);
    expect(await put({ hideWhenGoing: true, madeUp: true })).toEqual([]);
  });

  test('its own read marks', async () => {
    expect(await update('users/holder/notices/n', { read: true })).toEqual(['holder']);
    expect(await update('users/holder/notices/n', { read: 'yes' })).toEqual([]);
    expect(await update('users/holder/notices/n', { read: true, news: {} })).toEqual([]);
  });
});
