import { ADMIN, call, DATABASE, FIRESTORE, SITE, uniqueWord } from './backend';
import type { Member } from './members';
import { moment, store, text } from './stored';

/** Far enough ahead never to come, and so that no test's group is featured by chance. */
export const YEAR = new Date().getFullYear() + 2;

export interface TestGroup {
  id: string;
  name: string;
  /** Its page. */
  path: string;
  owner: Member;
}

export const ONLINE = { meetingType: 'online', meetLink: 'https://meet.example.org/secret-room' };

export async function createGroup(
  owner: Member,
  fields: Record<string, unknown> = {},
): Promise<TestGroup> {
  const body = {
    groupName: `Sketchers ${uniqueWord()}`,
    category: 'Drawing & Painting',
    description: 'Bring a pencil and something to sit on.',
    meetingType: 'location',
    location: 'Riverside Park',
    maxMembers: 4,
    startDate: `${YEAR}-06-15`,
    time: '18:30',
    timeZone: 'UTC',
    ...fields,
  };
  const { insertedId: id } = await call<{ insertedId: string }>(
    'POST',
    `${SITE}/api/groups`,
    owner.idToken,
    body,
  );
  return { id, name: body.groupName, path: `/all-group/${id}`, owner };
}

export function readGroup({ id, owner }: TestGroup): Promise<Record<string, unknown>> {
  return call('GET', `${SITE}/api/groups/${id}`, owner.idToken);
}

export async function updateGroup({ id, owner }: TestGroup, change: object): Promise<void> {
  await call('PATCH', `${SITE}/api/groups/${id}`, owner.idToken, change);
}

export async function deleteGroup({ id, owner }: TestGroup): Promise<void> {
  await call('DELETE', `${SITE}/api/groups/${id}`, owner.idToken);
}

export async function book(member: Member, { id }: TestGroup, more: object = {}): Promise<void> {
  await call('POST', `${SITE}/api/bookings`, member.idToken, { groupId: id, ...more });
}

export async function cancel(member: Member, { id }: TestGroup): Promise<void> {
  await call('DELETE', `${SITE}/api/bookings/${id}_${member.uid}`, member.idToken);
}

/** Sets a start that the API would refuse, for a group in UTC. */
export async function setStart({ id }: TestGroup, start: Date): Promise<void> {
  const iso = start.toISOString();
  const fields = { startDate: text(iso.slice(0, 10)), time: text(iso.slice(11, 16)) };
  await store({ [`groups/${id}`]: { ...fields, startsAt: moment(start.getTime()) } });
}

/** Makes a group one that met in 2020. */
export function moveIntoPast(group: TestGroup): Promise<void> {
  return setStart(group, new Date('2020-06-15T18:30Z'));
}

/** Copies of a group, older than any other, in one write. `Relic 3` is the third oldest. */
export async function writeRelics({ id }: TestGroup, numbers: number[]): Promise<void> {
  const { fields } = await call<{ fields: object }>(
    'GET',
    `${FIRESTORE}/${DATABASE}/groups/${id}`,
    ADMIN,
  );
  const writes = numbers.map((number) => ({
    update: {
      name: `${DATABASE}/groups/relic-${number}`,
      fields: {
        ...fields,
        groupName: { stringValue: `Relic ${number}` },
        createdAt: { timestampValue: new Date(number * 1000).toISOString() },
      },
    },
  }));
  await call('POST', `${FIRESTORE}/${DATABASE}:commit`, ADMIN, { writes });
}

export async function deleteRelics(numbers: number[]): Promise<void> {
  const writes = numbers.map((number) => ({ delete: `${DATABASE}/groups/relic-${number}` }));
  await call('POST', `${FIRESTORE}/${DATABASE}:commit`, ADMIN, { writes });
}
