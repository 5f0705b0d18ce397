import { expect } from 'vitest';
import type { Account } from '../support/accounts';
import { readCalendar } from '../support/calendars';
import { SITE_URL, test, type Site } from '../support/site';

const entry = async (site: Site, id: string) =>
  readCalendar((await site.call('GET', `/groups/${id}/calendar.ics`)).text)[0];

const feedPath = async (site: Site, as: Account) =>
  (await site.call('GET', '/me/calendar', { as })).body.url.replace(`${SITE_URL}/api`, '');

const feed = async (site: Site, as: Account) =>
  readCalendar((await site.call('GET', await feedPath(site, as))).text);

test('another parser reads back the time and the text', async ({ site, owner }) => {
  const description = `Pens, paper; and a "flask" \\ cup.\nEND:VEVENT\n${'Größe 😀 '.repeat(30).trim()}`;
  const fields = {
    groupName: 'Pens & Paint #2',
    location: 'Hall 2, Main St; upstairs',
    description,
  };
  const id = await site.create(owner, {
    ...fields,
    startDate: '2027-04-27',
    time: '19:30',
    timeZone: 'Europe/Berlin',
    durationMinutes: 90,
  });
  expect(await entry(site, id)).toMatchObject({
    summary: fields.groupName,
    location: fields.location,
    description: `${description}\n\n${SITE_URL}/all-group/${id}`,
    start: '2027-04-27T17:30:00.000Z',
    end: '2027-04-27T19:00:00.000Z',
  });
});

test('an entry keeps its UID and raises its SEQUENCE through a move and a call-off', async ({
  site,
  owner,
}) => {
  const id = await site.create(owner);
  const { uid } = await entry(site, id);
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { time: '11:30' } });
  expect(await entry(site, id)).toMatchObject({
    uid,
    sequence: 1_000,
    status: 'CONFIRMED',
    start: '2999-06-02T11:30:00.000Z',
  });
  await site.call('POST', `/groups/${id}/call-off`, { as: owner, body: { reason: 'Rain' } });
  expect(await entry(site, id)).toMatchObject({ uid, sequence: 2_000, status: 'CANCELLED' });
});

test('my feed follows a booking from waiting to deleted, each time with a higher SEQUENCE', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, { maxMembers: 1 });
  await site.book(bob, id);
  const steps = [
    () => site.book(ann, id, { waitlist: true }),
    () => site.cancel(bob, id),
    () => site.cancel(ann, id),
    () => site.book(ann, id),
    () => site.call('DELETE', `/groups/${id}`, { as: owner }).then(() => site.sweep()),
  ];
  const seen = [];
  for (const step of steps) seen.push(...(await step().then(() => feed(site, ann))));
  expect(seen.map(({ status }) => status)).toEqual([
    'TENTATIVE',
    'CONFIRMED',
    'CANCELLED',
    'CONFIRMED',
    'CANCELLED',
  ]);
  expect(seen.map(({ sequence }) => sequence)).toEqual([1, 2, 3, 4, 1_004]);
  expect(new Set(seen.map(({ uid }) => uid)).size).toBe(1);
});

test('my feed has my own groups too, without their links, until its address is reset', async ({
  site,
  owner,
  ann,
}) => {
  await site.create(owner, {
    groupName: 'Mine',
    meetingType: 'online',
    meetLink: 'https://meet.example.org/a',
    arrivalNote: 'Code 4711',
  });
  await site.create(ann, { groupName: 'Not mine' });
  const path = await feedPath(site, owner);
  expect(await feed(site, owner)).toMatchObject([{ summary: 'Mine', location: 'Online' }]);
  expect((await site.call('GET', path)).text.replaceAll('\r\n ', '')).not.toMatch(
    /meet\.example|Code 4711/,
  );

  await site.call('POST', '/me/calendar/reset', { as: owner });
  expect((await site.call('GET', path)).status).toBe(404);
  expect(await feed(site, owner)).toHaveLength(1);
});
