import { expect } from 'vitest';
import { COMMANDS } from '../../../scripts/admin/commands';
import { sitemap } from '../../src/features/pages/sitemap';
import { signUp } from '../support/accounts';
import { deleteAccountOf, startClub } from '../support/clubs';
import { conversationOf } from '../support/conversation';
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
