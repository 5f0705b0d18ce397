import type { Locator, Page } from '@playwright/test';
import { ADMIN, call, DATABASE, FIRESTORE, SITE } from './backend';
import { YEAR, type TestGroup } from './groups';
import { createMember, type Member } from './members';

export const managePath = ({ id }: Pick<TestGroup, 'id'>): string => `/dashboard/manage/${id}`;

export const section = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });

/** Someone's row in a list of the Manage page. */
export const person = (page: Page, list: string, name: string): Locator =>
  section(page, list).getByRole('listitem').filter({ hasText: name });

export const tick = (page: Page, name: string): Locator =>
  page.getByRole('checkbox', { name: `Check in ${name}`, exact: true });

export const paidTick = (page: Page, name: string): Locator =>
  page.getByRole('checkbox', { name: `Paid: ${name}`, exact: true });

export const openTab = (page: Page, name: string): Promise<void> =>
  page.getByRole('tab', { name }).click();

/** A new member, who books or, if there is no room, waits. */
export async function join(groupId: string, name: string, guests = 0): Promise<Member> {
  const member = await createMember(name);
  await call('POST', `${SITE}/api/bookings`, member.idToken, { groupId, guests, waitlist: true });
  return member;
}

/** The names of those whom the server has as checked in. */
export async function checkedIn(owner: Member, groupId: string): Promise<string[]> {
  const url = `${SITE}/api/groups/${groupId}/attendees`;
  const attendees = await call<{ userName: string; checkedIn: boolean }[]>(
    'GET',
    url,
    owner.idToken,
  );
  return attendees.filter((each) => each.checkedIn).map(({ userName }) => userName);
}

/** Copies of a member's booking, named `Walker 1` and onwards, in one write. */
export async function writeCrowd({ id }: TestGroup, { uid }: Member, count: number): Promise<void> {
  const bookings = `${DATABASE}/groups/${id}/bookings`;
  const { fields } = await call<{ fields: object }>(
    'GET',
    `${FIRESTORE}/${bookings}/${uid}`,
    ADMIN,
  );
  const writes = Array.from({ length: count }, (_, index) => ({
    update: {
      name: `${bookings}/held-${uid}-${index}`,
      fields: {
        ...fields,
        userId: { stringValue: `held-${uid}-${index}` },
        userName: { stringValue: `Walker ${index + 1}` },
        bookedAt: { timestampValue: new Date(index * 1000).toISOString() },
      },
    },
  }));
  await call('POST', `${FIRESTORE}/${DATABASE}:commit`, ADMIN, { writes });
}

/** Weekly from the first of June. Returns a way to name its meetings, from 0. */
export async function createSeries(
  owner: Member,
  fields: { groupName: string } & Record<string, unknown>,
  count: number,
): Promise<(at: number) => TestGroup> {
  const { insertedIds } = await call<{ insertedIds: string[] }>(
    'POST',
    `${SITE}/api/groups`,
    owner.idToken,
    {
      category: 'Board Games',
      description: 'Boards and stones are provided.',
      meetingType: 'location',
      location: 'The Old Library',
      maxMembers: 8,
      startDate: `${YEAR}-06-01`,
      time: '19:00',
      timeZone: 'UTC',
      repeat: { every: 'week', count },
      ...fields,
    },
  );
  return (at) => {
    const id = insertedIds[at] ?? '';
    return { id, name: fields.groupName, path: `/all-group/${id}`, owner };
  };
}

/** The date and time, in UTC, of so many minutes from now. */
export function inMinutes(minutes: number): { startDate: string; time: string } {
  const moment = new Date(Date.now() + minutes * 60_000).toISOString();
  return { startDate: moment.slice(0, 10), time: moment.slice(11, 16) };
}

/** Makes a group in UTC one that started so many minutes ago, which the API refuses to do. */
export async function startAgo(id: string, minutes: number): Promise<void> {
  const { startDate, time } = inMinutes(-minutes);
  const fields = {
    startDate: { stringValue: startDate },
    time: { stringValue: time },
    startsAt: { timestampValue: `${startDate}T${time}:00Z` },
  };
  const mask = Object.keys(fields).map((field) => `updateMask.fieldPaths=${field}`);
  await call('PATCH', `${FIRESTORE}/${DATABASE}/groups/${id}?${mask.join('&')}`, ADMIN, { fields });
}
