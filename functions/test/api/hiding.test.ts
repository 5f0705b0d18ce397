import { expect } from 'vitest';
import { leadingPath } from '../../src/features/pages/series-address';
import { sitemap } from '../../src/features/pages/sitemap';
import { mailedEntries } from '../support/calendars';
import { GROUP_ROUTES } from '../support/club-access';
import { deleteAccountOf, mailTexts, startClub } from '../support/clubs';
import { conversationOf } from '../support/conversation';
import { brokenInvariants } from '../support/invariants';
import { startOperator } from '../support/operator';
import { uploadPlain } from '../support/pictures';
import { SITE_URL, test } from '../support/site';
import { shows, whereFound } from '../support/where-found';

const NAME = 'Sunday Park Sketchers';
const SOON = { startDate: '2027-03-09', timeZone: 'UTC' };
const weekly = (count: number, more = {}) => ({
  ...SOON,
  repeat: { every: 'week', count, ...more },
});
const seriesId = (id: string) => id.replace(/-\d{4}$/, '');

test('a hidden group is nowhere, those who booked are told, and it comes back as it was', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const operator = await startOperator(site);
  const imageUrl = await uploadPlain(site, owner);
  const id = await site.create(owner, { ...SOON, maxMembers: 1, imageUrl });
  await site.book(ann, id);
  await site.book(bob, id, { waitlist: true });
  await site.sweep();
  const [before, places] = [
    await site.group(id, ann),
    await whereFound(site, NAME, [owner, ann], id),
  ];
  expect(places).toHaveLength(17);

  expect(await operator.hide(`group_${id}`, 'It sells <things>.')).toBe(1);
  expect(await whereFound(site, NAME, [owner, ann, operator], id)).toEqual([]);
  expect(await sitemap(site.db, SITE_URL, site.now())).not.toContain(id);
  expect(await shows(site, imageUrl)).toBe(false);
  for (const who of [ann, bob]) {
    const mail = site.smtp.mailsTo(who).at(-1);
    expect(mail.mail.subject).toBe(`Taken off the site: ${NAME}`);
    expect(mailedEntries(mail)).toMatchObject([{ status: 'CANCELLED' }]);
    // Nothing of the group but its name and time, no way to a page that is gone, and not the reason.
    expect(mail.mail.text + mail.mail.html).not.toMatch(/pictures|holds still|\/cancel\/|sells/);
    expect(mail.mail.text).not.toContain(id);
  }
  expect(site.subjects(owner)).toEqual([`Your group was hidden: ${NAME}`]);
  expect(mailTexts(site, owner)[0]).toContain('Their reason: It sells <things>.');
  expect(await operator.cases('hidden')).toMatchObject([
    {
      content: { title: NAME, hidden: true, path: null, imageUrl: expect.stringMatching(/^data:/) },
    },
  ]);

  // A second press, or a retry after a lost reply.
  expect(await operator.hide(`group_${id}`)).toBe(0);
  await site.sweep('2027-03-01T13:00Z');
  expect(await operator.restore(`group_${id}`)).toBe(1);
  expect(await operator.restore(`group_${id}`)).toBe(0);
  await site.sweep('2027-03-01T14:00Z');
  expect(await site.group(id, ann)).toEqual(before);
  expect(await whereFound(site, NAME, [owner, ann], id)).toEqual(places);
  expect(await shows(site, imageUrl)).toBe(true);
  expect(await site.news(ann)).toEqual(['booked', 'hidden', 'restored']);
  expect(mailTexts(site, ann)[2]).toContain('You have a place.');
  expect(mailTexts(site, bob)[2]).toContain('You are on the waitlist');
  const entries = site.smtp.mailsTo(ann).flatMap(mailedEntries);
  expect(entries.map(({ status }) => status)).toEqual(['CONFIRMED', 'CANCELLED', 'CONFIRMED']);
  expect(entries[2].sequence).toBeGreaterThan(entries[1].sequence);
  expect(site.subjects(owner).slice(1)).toEqual([`Your group is back: ${NAME}`]);
  expect([await site.jobs(), await brokenInvariants(site.db, id)]).toEqual([[], []]);
});

test('no route of a hidden series answers even its organiser', async ({ site, owner, ann }) => {
  const operator = await startOperator(site);
  const id = await site.create(owner, weekly(2));
  await site.book(ann, id);
  const message = await conversationOf(site, id).say(ann, 'Hello');
  await operator.hide(`group_${id}`);

  for (const [route, , body] of GROUP_ROUTES) {
    const [method, template] = route.split(' ');
    const path = template
      .replace('/series/{id}', `/series/${seriesId(id)}`)
      .replace('{id}', id)
      .replace('{userId}', ann.uid)
      .replace('{messageId}', message);
    const sent = { as: owner, body: body && { groupId: id, ...body } };
    expect((await site.call(method, path, sent)).status, route).toBe(404);
  }
  const byMail = { groupId: id, name: 'Jo', email: 'jo@example.org' };
  expect((await site.call('POST', '/bookings/by-mail', { body: byMail })).status).toBe(404);
  expect(await leadingPath(site.db, seriesId(id), site.now())).toBeFalsy();
});

test('a series is hidden whole with one notice, rests meanwhile, and goes on afterwards', async ({
  site,
  owner,
  ann,
}) => {
  const operator = await startOperator(site);
  const id = await site.create(owner, weekly(3, { keepGoing: true }));
  const ids = [0, 1, 2].map((index) => id.replace(/0$/, String(index)));
  for (const one of ids) await site.book(ann, one);
  await site.sweep();

  await operator.hide(`group_${ids[2]}`);
  expect(await operator.cases('hidden')).toMatchObject([
    { _id: `group_${seriesId(id)}`, content: { date: { meetings: 3 } } },
  ]);
  expect(mailedEntries(site.smtp.mailsTo(ann).at(-1))).toHaveLength(3);
  // The first date and its reminder pass.
  for (const time of ['2027-03-08T11:00Z', '2027-03-10T00:00Z']) await site.sweep(time);
  expect((await site.news(ann)).slice(3)).toEqual(['hidden']);
  expect((await site.db.collection('groups').get()).size).toBe(3);

  await operator.restore(`group_${seriesId(id)}`);
  expect((await site.call('GET', '/groups')).body).toMatchObject([{ _id: ids[1], bookedCount: 1 }]);
  expect((await site.news(ann)).slice(3)).toEqual(['hidden', 'restored']);
  expect(mailedEntries(site.smtp.mailsTo(ann).at(-1))).toHaveLength(2);
  expect((await site.call('GET', '/discover')).body).toHaveLength(3);
});

test('a place that is freed in a hidden group goes to the line, which hears only once it is back', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const operator = await startOperator(site);
  const id = await site.create(owner, { ...SOON, maxMembers: 1 });
  await site.book(ann, id);
  await site.book(bob, id, { waitlist: true });
  await site.sweep();
  const [, token] = /\/cancel\/(\S+)/.exec(mailTexts(site, ann)[0]);
  await operator.hide(`group_${id}`);
  expect((await site.call('GET', `/cancel/${token}`)).body).toEqual({ state: 'hidden' });

  await deleteAccountOf(site, ann);
  expect(await site.news(bob)).toEqual(['waitlisted', 'hidden']);
  await operator.restore(`group_${id}`);
  expect(await site.statusOf(bob, id)).toBe('booked');
  expect(mailTexts(site, bob).at(-1)).toContain('You have a place.');
  expect(await brokenInvariants(site.db, id)).toEqual([]);
});

test('nobody loses a place to "Still coming?" that they could not answer', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const operator = await startOperator(site);
  const id = await site.create(owner, { ...SOON, maxMembers: 1, reconfirmHoursBefore: 48 });
  await site.book(ann, id);
  await site.book(bob, id, { waitlist: true });
  await site.sweep('2027-03-07T10:31Z');
  await operator.hide(`group_${id}`);
  site.setClock('2027-03-08T10:35Z');
  await operator.restore(`group_${id}`);
  expect([await site.news(ann), await site.statusOf(ann, id)]).toEqual([
    ['booked', 'question', 'hidden', 'restored', 'reminder'],
    'booked',
  ]);
});

test('a draw that falls due while the group is hidden is made when it is back', async ({
  site,
  owner,
  ann,
}) => {
  const operator = await startOperator(site);
  const id = await site.create(owner, { ...SOON, admission: 'turns' });
  await site.book(ann, id);
  await operator.hide(`group_${id}`);
  await site.sweep('2027-03-07T12:00Z');
  expect(await site.statusOf(ann, id)).toBe('requested');
  await operator.restore(`group_${id}`);
  expect(await site.statusOf(ann, id)).toBe('booked');
});

test('with mail down, only what is still true is mailed', async ({ site, owner, ann, bob }) => {
  const operator = await startOperator(site);
  const [back, gone] = [await site.create(owner), await site.create(owner)];
  await site.book(ann, back);
  await site.book(bob, gone);
  await site.sweep();
  await site.smtp.stop();
  await site.call('POST', `/groups/${gone}/announcements`, {
    as: owner,
    body: { text: 'Buy now' },
  });
  for (const id of [back, gone]) await operator.hide(`group_${id}`);
  await operator.restore(`group_${back}`);

  await site.smtp.start();
  await site.sweep('2027-03-01T13:00Z');
  expect(site.subjects(ann).slice(1)).toEqual([]);
  expect(site.subjects(bob).slice(1)).toEqual([`Taken off the site: ${NAME}`]);
});

test('a call-off that waited to be mailed goes without its reason once the group is hidden', async ({
  site,
  owner,
  ann,
}) => {
  const operator = await startOperator(site);
  const id = await site.create(owner);
  await site.book(ann, id);
  await site.sweep();
  await site.call('POST', `/groups/${id}/call-off`, { as: owner, body: { reason: 'Pay me' } });
  await operator.hide(`group_${id}`);
  expect(site.subjects(ann).at(-1)).toBe(`Called off: ${NAME}`);
  expect(mailTexts(site, ann).at(-1)).not.toMatch(/Pay me|Reason/);
});

test('a group that missed its minimum while hidden is called off by mail once it is back', async ({
  site,
  owner,
  ann,
}) => {
  const operator = await startOperator(site);
  const id = await site.create(owner, { ...SOON, minMembers: 2, decideHoursBefore: 48 });
  await site.book(ann, id);
  await site.sweep();
  await operator.hide(`group_${id}`);
  site.setClock('2027-03-07T12:00Z');
  await operator.restore(`group_${id}`);
  expect(site.subjects(ann).slice(1)).toEqual([
    `Taken off the site: ${NAME}`,
    `Called off: ${NAME}`,
  ]);
});

test('organisers hear why a group was hidden even while its club is', async ({ site, owner }) => {
  const [operator, club] = [await startOperator(site), await startClub(site, owner)];
  const id = await club.create();
  await operator.hide(`club_${club.id}`);
  await operator.hide(`group_${id}`, 'Not this one');
  await site.sweep('2027-03-01T12:05Z');
  expect(mailTexts(site, owner).slice(1)).toEqual([expect.stringContaining('Not this one')]);
  expect((await operator.cases('hidden'))[0]).toMatchObject({
    note: 'Not this one',
    content: { clubName: 'Chess Circle' },
  });
});

test('nobody is told of a date that is over or was called off', async ({ site, owner, ann }) => {
  const operator = await startOperator(site);
  const [over, off] = [await site.create(owner, SOON), await site.create(owner)];
  for (const id of [over, off]) await site.book(ann, id);
  await site.call('POST', `/groups/${off}/call-off`, { as: owner, body: { reason: 'Rain' } });
  await site.sweep('2027-03-10T00:00Z');
  const heard = await site.news(ann);
  for (const id of [over, off]) await operator.hide(`group_${id}`);
  expect((await site.call('GET', '/myBookings', { as: ann })).body).toEqual([]);
  for (const id of [over, off]) await operator.restore(`group_${id}`);
  expect(await site.news(ann)).toEqual(heard);
  expect((await site.group(off)).calledOff).toBe(true);
});
