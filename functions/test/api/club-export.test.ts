import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { expect } from 'vitest';
import { readInPages } from '../../src/features/club-export/read-in-pages';
import type { Account } from '../support/accounts';
import { deleteAccountOf, startClub, tick } from '../support/clubs';
import { weekly } from '../support/series';
import { SITE_URL, test, type Site } from '../support/site';

async function download(site: Site, clubId: string, { token }: Account) {
  const response = await fetch(`${site.origin}/api/clubs/${clubId}/export.zip`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  expect(response.headers.get('Content-Type')).toBe('application/zip');
  const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  return Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
}

const rowsOf = (csv: string): Record<string, string>[] => parse(csv, { bom: true, columns: true });

test("the owner's download has every date, the roster and who came, and nothing private", async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  const [ticked, unticked, off, coming] = await Promise.all([
    club.create({
      groupName: '=2+3',
      maxGuests: 1,
      timeZone: 'Europe/Paris',
      arrivalNote: 'Secret',
    }),
    club.create({ startDate: '2027-03-10', visibility: 'link' }),
    club.create({ startDate: '2027-03-11' }),
    club.create({
      startDate: '2027-04-01',
      visibility: 'members',
      meetingType: 'online',
      meetLink: 'https://meet.example.org/secret',
      description: 'Bring **tea**',
      maxMembers: 1,
    }),
    site.create(owner, { groupName: 'Secret, and not of the club' }),
  ]);
  for (const one of [ann, bob]) await club.join(one);
  await site.book(ann, ticked, { guests: 1 });
  for (const id of [unticked, off, coming]) await site.book(ann, id);
  for (const one of [bob, cai]) await site.book(one, ticked);
  expect((await site.book(bob, coming, { waitlist: true })).body.status).toBe('waitlisted');
  await site.call('POST', `/groups/${ticked}/holds`, { as: owner, body: { name: '@Walk-in' } });
  await site.call('POST', `/groups/${off}/call-off`, { as: owner, body: { reason: 'Rain' } });
  for (const one of [ann, cai]) await tick(site, ticked, one);
  await club.remove(bob, bob);
  // The news of all this would take seconds to send, and changes no file.
  await site.db.recursiveDelete(site.db.collection('jobs'));
  await site.call('POST', '/users', { as: ann, body: { displayName: 'Ann Renamed' } });
  site.setClock('2027-03-20T12:00Z');
  await deleteAccountOf(site, cai);

  const files = await download(site, club.id, owner);

  expect(Object.keys(files).sort()).toEqual([
    'attendance.csv',
    'dates.csv',
    'dates.ics',
    'members.csv',
  ]);
  expect(Object.values(files).join()).not.toMatch(/secret|@example|Cai/i);
  const roster = rowsOf((await club.call('GET', '/members.csv', owner)).text);
  expect(rowsOf(files['members.csv'])).toMatchObject(roster);
  expect(roster[0]).not.toHaveProperty('Person ID');
  expect(Object.entries(rowsOf(files['members.csv'])[0]).at(-1)).toEqual(['Person ID', owner.uid]);
  expect(files['dates.ics'].match(/(?<=^UID:).*(?=@)/gm)).toEqual([ticked, unticked, off, coming]);
  expect(rowsOf(files['dates.csv'])).toMatchObject([
    {
      Date: '2027-03-09',
      Time: '10:30',
      'Time zone': 'Europe/Paris',
      Title: '\t=2+3',
      Status: 'Done',
      Booked: '5',
      Page: `${SITE_URL}/all-group/${ticked}`,
    },
    { Visibility: 'By link' },
    { Status: 'Called off' },
    { Status: 'Upcoming', Visibility: 'Members', Location: 'Online', Description: 'Bring tea' },
  ]);
  const attendance = rowsOf(files['attendance.csv']);
  expect(attendance[0]).toMatchObject({ Title: '\t=2+3', Guests: '1' });
  expect(
    attendance.map((row) => [row.Date, row.Name, row.Attendance, row.Person, row['Person ID']]),
  ).toEqual([
    ['2027-03-09', 'Ann Renamed', 'Attended', 'Member', ann.uid],
    ['2027-03-09', 'Bob Member', 'Missed', 'Not a member', bob.uid],
    ['2027-03-09', 'Former member', 'Attended', 'Deleted account', ''],
    ['2027-03-09', '\t@Walk-in', 'Missed', 'Held by name', ''],
    ['2027-03-10', 'Ann Renamed', 'Not recorded', 'Member', ann.uid],
    ['2027-03-11', 'Ann Renamed', 'Called off', 'Member', ann.uid],
    ['2027-04-01', 'Ann Renamed', 'Booked', 'Member', ann.uid],
  ]);
});

test('its calendar imports back as the coming dates, marks and series included', async ({
  site,
  owner,
}) => {
  const club = await startClub(site, owner);
  const fields = {
    description: 'Bring **tea**, and see [the map](https://example.org/map)',
    timeZone: 'Europe/Paris',
    maxMembers: 7,
    visibility: 'members',
  };
  const repeat = { every: 'week', count: 4 };
  const [, ...coming] = await weekly(site, owner, { ...fields, clubId: club.id, repeat });
  await site.call('POST', `/groups/${coming[1]}/call-off`, { as: owner, body: { reason: 'Rain' } });
  site.setClock('2027-03-10T12:00Z');

  const { body: rows } = await site.call('POST', `/imports/calendar?clubId=${club.id}`, {
    as: owner,
    raw: (await download(site, club.id, owner))['dates.ics'],
    headers: { 'Content-Type': 'text/calendar' },
  });

  const same = { ...fields, groupName: 'Sunday Park Sketchers', time: '10:30' };
  const series = { every: 'week' };
  expect(rows).toMatchObject([
    { ...same, startDate: '2027-03-16', calledOff: false, groupId: coming[0], series },
    { ...same, startDate: '2027-03-23', calledOff: true },
    { ...same, startDate: '2027-03-30', calledOff: false, groupId: coming[2], series },
  ]);
});

test('it is refused to an organiser, for too large a club, and past the allowance', async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  const id = await club.create();
  await club.add(ann, 'organiser');
  const ask = (as?: Account) => club.call('GET', '/export.zip', as);
  expect([(await ask()).status, (await ask(ann)).status]).toEqual([401, 403]);

  const date = site.db.doc(`groups/${id}`);
  await date.update({ bookedCount: 50_001 });
  expect(await ask(owner)).toMatchObject({
    status: 409,
    body: { error: expect.stringContaining('up to 50,000 booked places') },
  });

  await date.update({ bookedCount: 0 });
  const [counter] = await site.db
    .collection(`users/${owner.uid}/allowances`)
    .listDocuments()
    .then((all) => all.filter((one) => one.id.startsWith('exports')));
  await counter.update({ count: 9 });
  expect([(await ask(owner)).status, (await ask(owner)).status]).toEqual([200, 429]);
});

test('reading in pages loses and repeats nothing', async ({ site }) => {
  const ids = ['a', 'b', 'c', 'd', 'e'];
  await Promise.all(ids.map((id) => site.db.doc(`things/${id}`).set({ at: 1 })));
  const tied = site.db.collection('things').orderBy('at');
  for (const size of [2, 5]) expect(await readInPages(tied, ({ id }) => id, size)).toEqual(ids);
});
