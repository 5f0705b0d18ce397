import {
  collection,
  collectionGroup,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  limit,
  query,
  serverTimestamp,
  setDoc,
  updateDoc,
  where,
  type QueryConstraint,
} from 'firebase/firestore';
import { beforeAll, describe, expect, test } from 'vitest';
import { DOOR, MEMBERS, ORGANISERS, PEOPLE, SEERS, SIGNED_IN } from '../support/club-access';
import { startRules } from '../support/rules';

const { store, whoMay } = await startRules('demo-club-rules', PEOPLE);
const get = (path: string) => whoMay((db) => getDoc(doc(db, path)));
const list = (path: string, ...filters: QueryConstraint[]) =>
  whoMay((db) => getDocs(query(collection(db, path), ...filters, limit(10))));

const membership = (userId: string, role = userId, club = 'c') => ({
  [`clubs/${club}/members/${userId}`]: { userId, role },
});

beforeAll(() =>
  store({
    'clubs/c': { name: 'Club' },
    'clubs/c/announcements/a': { text: 'Hello' },
    'clubs/c/attendance/member': { userId: 'member' },
    'clubs/c/private/invitations': { links: [] },
    ...Object.assign(
      {},
      ...['applicant', 'banned', 'member', 'door', 'organiser', 'owner'].map((role) =>
        membership(role),
      ),
    ),
    ...membership('former', 'member'),
    ...membership('rival', 'owner', 'other'),
  }),
);

async function expectAccess(path: string, readers: string[], listers: string[]) {
  const parent = path.replace(/\/[^/]+$/, '');
  expect({
    get: await get(path),
    list: await list(parent),
    create: await whoMay((db) =>
      setDoc(doc(db, parent, 'stranger'), { userId: 'stranger', role: 'owner' }),
    ),
    update: await whoMay((db) => updateDoc(doc(db, path), { role: 'owner', visibility: 'link' })),
    delete: await whoMay((db) => deleteDoc(doc(db, path))),
  }).toEqual({ get: readers, list: listers, create: [], update: [], delete: [] });
}

test.for([
  ['clubs/c', PEOPLE, []],
  ['clubs/c/announcements/a', MEMBERS, MEMBERS],
  ['clubs/c/members/member', ['member', ...ORGANISERS], ORGANISERS],
  ['clubs/c/attendance/member', [], []],
  ['clubs/c/private/invitations', [], []],
] as [string, string[], string[]][])('%s: who may get, list and write', (row) =>
  expectAccess(...row),
);

test('memberships across clubs are listed only by their own person', async () => {
  const across = (filter: QueryConstraint) =>
    whoMay((db) => getDocs(query(collectionGroup(db, 'members'), filter)));
  expect(await across(where('userId', '==', 'banned'))).toEqual(['banned']);
  expect(await across(where('role', '==', 'member'))).toEqual([]);
});

test("a club's dates are listed by its members, and the public ones by anyone", async () => {
  const ofClub = where('clubId', '==', 'c');
  const seen = (visibility: string) => where('visibility', '==', visibility);
  const shown = where('hidden', '==', false);
  expect(await list('groups', ofClub, shown)).toEqual(MEMBERS);
  expect(await list('groups', ofClub, shown, seen('public'))).toEqual(PEOPLE);
  expect(await list('groups', ofClub, shown, seen('link'))).toEqual(MEMBERS);
  // These would find hidden ones too.
  expect(await list('groups', ofClub)).toEqual([]);
  expect(await list('groups', ofClub, seen('public'))).toEqual([]);
  for (const filter of [
    seen('link'),
    seen('members'),
    where('listed', '==', 'privately'),
    where('ownerId', '==', 'former'),
    where('clubId', '==', null),
  ]) {
    expect(await list('groups', filter, shown)).toEqual([]);
  }
});

describe.for(['public', 'link', 'members'])('a %s group of a club', (visibility) => {
  const group = `groups/${visibility}`;
  const series = `series/${visibility}`;
  const orAnyone = (some: string[]) => (visibility === 'members' ? some : PEOPLE);
  // Its creator is no longer an organiser, and the stranger once had a booking.
  const home = { clubId: 'c', visibility, organiserIds: [], ownerId: 'former' };
  beforeAll(() =>
    store({
      [group]: { ...home, listed: visibility === 'public' || 'privately' },
      [`${group}/private/access`]: { meetLink: 'https://meet.example.org/a' },
      [`${group}/waitlist/line`]: { parties: [] },
      [`${group}/announcements/a`]: { includeWaiting: false },
      [`${group}/bookings/holder`]: { userId: 'holder', status: 'booked', checkedInAt: null },
      [`${group}/bookings/stranger`]: { userId: 'stranger', status: 'cancelled' },
      [`${group}/answers/holder`]: { userId: 'holder', answers: [] },
      [`${group}/going/holder`]: { userId: 'holder' },
      [`${group}/messages/m`]: { privateTo: 'holder' },
      [series]: home,
      [`${series}/private/template`]: {},
    }),
  );

  test.for([
    [group, orAnyone(SEERS), []],
    [`${group}/waitlist/line`, orAnyone(SEERS), []],
    [`${group}/private/access`, ['holder', ...ORGANISERS], []],
    [`${group}/announcements/a`, ['holder', ...ORGANISERS], ['holder', ...ORGANISERS]],
    [`${group}/bookings/holder`, ['holder', ...DOOR], DOOR],
    [`${group}/answers/holder`, ['holder', ...ORGANISERS], []],
    [`${group}/going/holder`, [], SEERS],
    [`${group}/messages/m`, [], ORGANISERS],
    [series, orAnyone(MEMBERS), []],
    [`${series}/private/template`, [], []],
  ] as [string, string[], string[]][])('%s: who may get, list and write', (row) =>
    expectAccess(...row),
  );

  test('has its messages read by those who see it, and a private one by its asker', async () => {
    const readers = (...uids: string[]) =>
      list(`${group}/messages`, where('privateTo', 'in', uids));
    expect(await readers('')).toEqual(visibility === 'members' ? SEERS : SIGNED_IN);
    expect(await readers('', 'holder')).toEqual(['holder', ...ORGANISERS]);
    // One who asked and can no longer see the group.
    const stranger = visibility === 'members' ? [] : ['stranger'];
    expect(await readers('stranger')).toEqual([...stranger, ...ORGANISERS]);
  });

  test.for(['checkedInAt', 'paidAt'])(
    'has %s ticked by the door and the organisers',
    async (field) => {
      const booking = `${group}/bookings/holder`;
      expect(
        await whoMay((db) => updateDoc(doc(db, booking), { [field]: serverTimestamp() })),
      ).toEqual(DOOR);
    },
  );
});

test('a members-only group is seen by someone from outside who has a request in it', async () => {
  await store({
    'groups/asked': { clubId: 'c', visibility: 'members', organiserIds: [] },
    'groups/asked/bookings/holder': { userId: 'holder', status: 'requested' },
    'groups/asked/bookings/stranger': { userId: 'stranger', status: 'declined' },
  });
  expect(await get('groups/asked')).toEqual(SEERS);
});

test('clubs are listed by anyone, but not those that are hidden or await approval', async () => {
  expect(await list('clubs', where('listed', '==', true))).toEqual(PEOPLE);
  expect(await list('clubs', where('listed', '==', false))).toEqual([]);
});

test('what is hidden is closed to everyone, who keep only their own records', async () => {
  const hidden = { hiddenWith: ['itself'], hidden: true };
  const home = { clubId: 'c', visibility: 'public', organiserIds: [], ...hidden };
  const group = 'groups/hidden';
  await store({
    [group]: home,
    [`${group}/bookings/holder`]: { userId: 'holder', status: 'booked', checkedInAt: null },
    [`${group}/announcements/a`]: { includeWaiting: true },
    'series/hidden': home,
    'clubs/hidden': hidden,
    ...membership('owner', 'owner', 'hidden'),
  });
  const gets = ['', '/private/access', '/waitlist/line', '/announcements/a'].map(
    (to) => group + to,
  );
  for (const path of [...gets, 'series/hidden', 'clubs/hidden', 'clubs/hidden/announcements/a'])
    expect(await get(path), path).toEqual([]);
  for (const name of ['bookings', 'announcements', 'going', 'messages'])
    expect(await list(`${group}/${name}`), name).toEqual([]);
  expect(await list(`${group}/messages`, where('privateTo', 'in', ['']))).toEqual([]);
  expect(await get(`${group}/bookings/holder`)).toEqual(['holder']);
});

test('nobody makes themselves an operator, or approved', async () => {
  for (const fields of [{ operator: true }, { approved: true }]) {
    const claim = (db) => setDoc(doc(db, 'users/member'), fields, { merge: true });
    expect(await whoMay(claim)).toEqual([]);
  }
});
