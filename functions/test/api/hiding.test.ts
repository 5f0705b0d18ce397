import { expect } from 'vitest';
import { COMMANDS } from '../../../scripts/admin/commands';
import { readFirstView } from '../../src/features/pages/first-views';
import { readEmbed } from '../../src/features/pages/read-embed';
import { leadingPath } from '../../src/features/pages/series-address';
import { sitemap } from '../../src/features/pages/sitemap';
import { signUp, type Account } from '../support/accounts';
import { mailedEntries } from '../support/calendars';
import { GROUP_ROUTES } from '../support/club-access';
import { deleteAccountOf, mailTexts, startClub } from '../support/clubs';
import { conversationOf } from '../support/conversation';
import { dump } from '../support/dump';
import { brokenInvariants } from '../support/invariants';
import { startOperator } from '../support/operator';
import { download, upload, plainPicture, uploadPlain } from '../support/pictures';
import { SITE_URL, test, type Site } from '../support/site';

const NAME = 'Sunday Park Sketchers';
const SOON = { startDate: '2027-03-09', timeZone: 'UTC' };
const weekly = (count: number, more = {}) => ({
  ...SOON,
  repeat: { every: 'week', count, ...more },
});
const seriesId = (id: string) => id.replace(/-\d{4}$/, '');
const shows = async (site: Site, url: string) => (await download(site, url)).status === 200;

/** Every list, feed and page in which these people find this text. */
async function whereFound(
  site: Site,
  text: string,
  people: Account[],
  id: string,
  clubId = 'none',
) {
  const found: Record<string, string> = {};
  const open = ['/groups', '/groups?search=sketchers', '/groups/featured', '/discover'];
  open.push('/categories/Drawing & Painting', '/discover?q=park', '/discover/clubs?q=chess');
  open.push('/clubs', `/groups/${id}/calendar.ics`);
  for (const path of open) found[path] = (await site.call('GET', path)).text;
  for (const as of people) {
    const own = ['/myGroup', '/myBookings', '/myClubs', `/groups/${id}`];
    own.push(...['', '/groups', '/calendar.ics'].map((to) => `/clubs/${clubId}${to}`));
    for (const path of own)
      found[`${path} ${as.name}`] = (await site.call('GET', path, { as })).text;
    const { url } = (await site.call('GET', '/me/calendar', { as })).body;
    found[`feed ${as.name}`] = await (await download(site, url)).text();
  }
  for (const path of ['/', '/all-group', '/discover', `/all-group/${id}`, `/c/${clubId}`]) {
    const view = await readFirstView(site.db, new URL(SITE_URL + path), site.now());
    found[`page ${path}`] = JSON.stringify(view);
  }
  found.embed = JSON.stringify(await readEmbed(site.db, clubId, site.now()));
  return Object.keys(found).filter((place) => found[place].includes(text));
}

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

test('a club takes its groups along, and one that was hidden by itself stays hidden', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const operator = await startOperator(site);
  const imageUrl = await uploadPlain(site, owner);
  const club = await startClub(site, owner, { imageUrl });
  await club.add(ann);
  await club.add(bob, 'organiser');
  // More than one step of the job.
  const id = await club.create({ repeat: { every: 'week', count: 22 } });
  const apart = await club.create({ groupName: 'Spam evening' });
  await site.book(ann, id);
  await site.sweep();
  const find = (text: string) => whereFound(site, text, [owner, ann], id, club.id);
  const [clubPlaces, groupPlaces] = [await find('Chess Circle'), await find(NAME)];
  expect([clubPlaces, groupPlaces]).toEqual([
    expect.arrayContaining(['/clubs', '/discover/clubs?q=chess', 'embed', '/myClubs Ann Member']),
    expect.arrayContaining([
      'embed',
      'page /c/chess-circle',
      '/clubs/chess-circle/groups Ann Member',
    ]),
  ]);

  await operator.hide(`group_${apart}`);
  expect(await find('Spam evening')).toEqual([]);
  await operator.hide(`club_${club.id}`);
  await site.sweep('2027-03-01T13:00Z');
  expect([await find('Chess Circle'), await find(NAME)]).toEqual([[], []]);
  expect(await sitemap(site.db, SITE_URL, site.now())).not.toContain(club.id);
  expect([await shows(site, imageUrl), (await club.join(operator)).status]).toEqual([false, 404]);
  await expect(club.create()).rejects.toThrow('club-not-found');
  expect(site.subjects(ann).slice(1)).toEqual([`Taken off the site: ${NAME}`]);
  expect(site.subjects(bob).slice(-2)).toEqual([
    'Your group was hidden: Spam evening',
    'Your club was hidden: Chess Circle',
  ]);

  await operator.restore(`club_${club.id}`);
  expect([await find('Chess Circle'), await find(NAME)]).toEqual([clubPlaces, groupPlaces]);
  expect([await find('Spam evening'), await shows(site, imageUrl)]).toEqual([[], true]);
  expect((await club.call('GET', '/groups')).body).toHaveLength(22);
});

test('a hidden club follows a rename, and passes on when its owner deletes their account', async ({
  site,
  owner,
  ann,
}) => {
  const operator = await startOperator(site);
  const club = await startClub(site, owner);
  await club.add(ann, 'organiser');
  await operator.hide(`club_${club.id}`);
  await site.call('POST', '/users', { as: ann, body: { displayName: 'Ann Newname' } });
  await deleteAccountOf(site, owner);
  await operator.restore(`club_${club.id}`);
  expect(await club.read()).toMatchObject({
    memberCount: 1,
    organisers: [{ userName: 'Ann Newname', role: 'owner' }],
  });
});

test('messages are hidden and restored in any order, and the thread is as it was', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const operator = await startOperator(site);
  const id = await site.create(owner);
  const talk = conversationOf(site, id);
  const sent = await talk.send(ann, 'Buy pills', {}, { 'Idempotency-Key': 'once' });
  const first = sent.body.insertedId;
  const reply = await talk.say(bob, 'No thanks', { replyTo: first });
  const stored = async () =>
    (await site.db.collection(`groups/${id}/messages`).get()).docs.map((one) => {
      const { activeAt, ...message } = one.data();
      return message;
    });
  const before = await stored();
  const [ofFirst, ofReply] = [first, reply].map((one) => `message_${id}_${one}`);

  await operator.hide(ofFirst, 'Spam');
  expect(await talk.texts(owner)).toEqual(['', 'No thanks']);
  expect(site.subjects(ann).at(-1)).toBe(`Your message in ${NAME} was hidden`);
  expect(site.subjects(owner).join() + mailTexts(site, owner).join()).not.toContain('pills');
  await operator.hide(ofReply);
  await talk.send(ann, 'Buy pills', {}, { 'Idempotency-Key': 'once' });
  expect(await stored()).toEqual([]);

  await operator.restore(ofReply);
  expect(await talk.texts(owner)).toEqual(['', 'No thanks']);
  await operator.restore(ofFirst);
  expect(await stored()).toEqual(before);
});

test('a hidden message and a hidden group are in their author’s export, and go with the account', async ({
  site,
  owner,
  ann,
}) => {
  const operator = await startOperator(site);
  const [id, own] = [await site.create(owner), await site.create(ann, { groupName: 'Pill party' })];
  const message = await conversationOf(site, id).say(ann, 'Buy pills');
  await operator.hide(`message_${id}_${message}`, 'Selling');
  await operator.hide(`group_${own}`);
  const exported = (await site.call('GET', '/me/export', { as: ann })).body;
  expect(exported).toMatchObject({
    groupMessages: [{ text: 'Buy pills' }],
    groups: [{ groupName: 'Pill party' }],
    operatorLog: [{ aboutMe: true }, { aboutMe: true }],
  });
  expect(JSON.stringify(exported)).not.toContain(operator.uid);

  await deleteAccountOf(site, ann);
  await site.sweep('2027-03-02T12:00Z');
  const left = JSON.stringify(await dump(site.db));
  for (const trace of [ann.uid, ann.name, 'Buy pills', 'Selling'])
    expect(left).not.toContain(trace);
  expect(await operator.cases('hidden')).toMatchObject([{ content: null }, { content: null }]);
  expect(await operator.restore(`group_${own}`)).toBe(1);
});

test('a hidden picture is not served, cannot be uploaded again, and comes back', async ({
  site,
  owner,
}) => {
  const operator = await startOperator(site);
  const imageUrl = await uploadPlain(site, owner);
  const id = await site.create(owner, { imageUrl });
  const caseId = `picture_${imageUrl.split('/').at(-2)}`;
  await operator.hide(caseId);
  for (const size of ['large', 'small', 'tiny'])
    expect(await shows(site, imageUrl.replace('large', size))).toBe(false);
  const again = await upload(site, owner, await plainPicture().png().toBuffer());
  expect(again.body.error).toMatch(/hidden this picture/);

  // Its group comes and goes without bringing it back.
  await operator.hide(`group_${id}`);
  await operator.restore(`group_${id}`);
  expect(await shows(site, imageUrl)).toBe(false);
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { imageUrl: '' } });
  await site.sweep('2027-03-20T00:00Z');
  await operator.restore(caseId);
  expect(await shows(site, imageUrl)).toBe(true);
});

test('a cover that another group also shows stays until that is hidden too', async ({
  site,
  owner,
  ann,
}) => {
  const operator = await startOperator(site);
  const imageUrl = await uploadPlain(site, owner);
  const [own, copy] = [
    await site.create(owner, { imageUrl }),
    await site.create(ann, { imageUrl }),
  ];
  await operator.hide(`group_${copy}`);
  expect(await shows(site, imageUrl)).toBe(true);
  await operator.hide(`group_${own}`);
  expect(await shows(site, imageUrl)).toBe(false);
  await operator.restore(`group_${copy}`);
  expect(await shows(site, imageUrl)).toBe(true);

  await operator.hide(`group_${copy}`);
  await site.create(owner, { imageUrl: await uploadPlain(site, owner) });
  await site.sweep();
  expect(await shows(site, imageUrl)).toBe(true);
});

test('one step disables an account and hides all that it made, and one undoes that', async ({
  site,
  owner,
  ann,
}) => {
  const [operator, spammer] = [await startOperator(site), await signUp('Sam Spammer')];
  const club = await startClub(site, spammer);
  const picture = await uploadPlain(site, spammer);
  const [single, apart] = [await site.create(spammer), await site.create(spammer)];
  const made = [single, await site.create(spammer, weekly(2)), await club.create()];
  const others = await site.create(owner, { groupName: 'Honest knitters' });
  const talk = conversationOf(site, others);
  for (let count = 0; count < 21; count++) await talk.say(spammer, `Spam ${count}`);
  await talk.say(ann, 'A real question');
  await site.book(ann, single);
  await operator.hide(`group_${apart}`);
  const state = async () => ({
    groups: await Promise.all([...made, apart].map(async (id) => '_id' in (await site.group(id)))),
    club: '_id' in (await club.read()),
    picture: await shows(site, picture),
    messages: (await talk.texts(ann)).length,
    disabled: (await site.auth.getUser(spammer.uid)).disabled,
  });
  const before = await state();
  expect(before).toMatchObject({ groups: [true, true, true, false], messages: 22 });

  await operator.hide(`account_${spammer.uid}`);
  expect(await state()).toEqual({
    groups: [false, false, false, false],
    club: false,
    picture: false,
    messages: 1,
    disabled: true,
  });
  await expect(site.create(spammer)).rejects.toThrow('account-disabled');
  expect(await site.news(ann)).toEqual(['booked', 'hidden']);
  expect((await site.call('GET', '/groups')).body).toMatchObject([{ _id: others }]);

  await operator.restore(`account_${spammer.uid}`);
  expect(await state()).toEqual(before);
  expect(site.subjects(spammer).filter((subject) => subject.includes('is back'))).toEqual([
    'Your club is back: Chess Circle',
  ]);
});

test('the last decision stands, in whatever order the jobs run', async ({ site, owner }) => {
  const operator = await startOperator(site);
  const club = await startClub(site, owner);
  const ids = [await site.create(owner), await club.create()];
  for (const caseId of [`club_${club.id}`, `account_${owner.uid}`]) {
    for (const action of ['hide', 'restore', 'hide', 'restore'])
      await operator.call('POST', `/cases/${caseId}/${action}`, {});
  }
  const jobs = await site.db.collection('jobs').orderBy('createdAt', 'desc').get();
  for (const [place, { ref }] of jobs.docs.entries()) await ref.update({ runAt: new Date(place) });
  await site.sweep();
  expect(await Promise.all(ids.map((id) => site.group(id)))).toMatchObject(
    ids.map((_id) => ({ _id })),
  );
  expect((await site.auth.getUser(owner.uid)).disabled).toBe(false);
});

test("an operator's account cannot be hidden, and what is hidden can still be removed", async ({
  site,
  owner,
}) => {
  const operator = await startOperator(site);
  const refused = await operator.call('POST', `/cases/account_${operator.uid}/hide`, {});
  expect([refused.status, refused.body.error]).toEqual([
    403,
    expect.stringMatching(/Take the role/),
  ]);

  const club = await startClub(site, owner);
  const [id] = [await site.create(owner), await club.create()];
  await operator.hide(`account_${owner.uid}`);
  await COMMANDS['remove-group'].run(site, id);
  await COMMANDS['remove-club'].run(site, club.id);
  await site.sweep();
  expect((await site.db.collection('groups').get()).size).toBe(0);
});
