import { expect } from 'vitest';
import { runJob } from '../../src/app/jobs';
import { ENGLISH } from '../../src/domain/language/choose-language';
import { signUp, type Account } from '../support/accounts';
import { mailTexts, startClub } from '../support/clubs';
import { conversationOf } from '../support/conversation';
import { SITE_URL, START, test, type Site } from '../support/site';

const after = (minutes: number) => new Date(Date.parse(START) + minutes * 60_000);

const bell = async (site: Site, account: Account) =>
  (await site.notices(account))
    .filter(({ topic }) => topic === 'conversations')
    .map(({ title }) => ENGLISH.say(title));

test("a club's organisers hear of a question, and the asker of the replies", async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  await club.add(cai, 'organiser');
  const id = await club.create({ groupName: 'Chess' });
  await site.sweep(after(5));
  site.smtp.received.length = 0;
  const talk = conversationOf(site, id);
  const question = await talk.say(ann, '<i>Clocks</i>?');
  await site.sweep();
  for (const organiser of [owner, cai]) {
    expect(site.subjects(organiser)).toEqual(['A message in Chess']);
  }
  const [{ mail }] = site.smtp.mailsTo(owner);
  expect(mail.text).toMatch(/Tue.* Mar.* 9[^]*From a member, Ann Member:\n<i>Clocks<\/i>\?/);
  expect(mail.text).toContain(`${SITE_URL}/all-group/${id}#conversation`);
  expect([mail.html.includes('<i>'), mail.text.includes(ann.email)]).toEqual([false, false]);

  await talk.say(cai, 'We have some', { replyTo: question });
  const chippedIn = await talk.say(bob, 'I bring mine', { replyTo: question });
  await site.sweep();
  expect(mailTexts(site, ann)).toEqual([
    expect.stringMatching(/Reply from an organiser, Cai Member:\nWe have some[^]*I bring mine/),
  ]);
  await talk.say(ann, 'Thanks, Bob', { replyTo: chippedIn });
  await site.sweep();
  expect(await Promise.all([owner, ann, bob].map((one) => bell(site, one)))).toEqual([
    ['3 messages in Chess'],
    ['2 replies for you in Chess'],
    ['A reply for you in Chess'],
  ]);
});

test('a lively day makes five mails, which leave nothing out', async ({ site, owner, ann }) => {
  const talk = conversationOf(site, await site.create(owner));
  const minutes = [0, 1, 9, 11, 70, 72, 430, 433, 1_400];
  for (const minute of minutes) {
    await site.sweep(after(minute));
    await talk.say(ann, `At minute ${minute}.`);
    await site.sweep();
  }
  expect(site.subjects(owner)).toHaveLength(4);
  await site.sweep(after(1_441));
  const quoted = mailTexts(site, owner).map((text) => text?.match(/(?<=minute )\d+/g)?.map(Number));
  expect(quoted).toEqual([[0], [1, 9], [11, 70], [72, 430], [433, 1_400]]);
  expect(await site.jobs()).toEqual([]);
});

test('jobs that run side by side send one mail, and a question just before the start is not held up', async ({
  site,
  owner,
  ann,
}) => {
  const soon = { startDate: '2027-03-01', time: '12:10', timeZone: 'UTC' };
  const talk = conversationOf(site, await site.create(owner, soon));
  for (const text of ['One', 'Two']) await talk.say(ann, text);
  for (const { id } of await site.jobs()) await runJob(site, id);
  await Promise.all((await site.jobs()).map(({ id }) => runJob(site, id)));
  expect(site.subjects(owner)).toEqual(['2 new messages in Sunday Park Sketchers']);

  await talk.say(ann, 'Which door?');
  await site.sweep();
  await site.sweep(after(6));
  expect(mailTexts(site, owner)[1]).toContain('Which door?');
});

test("a question from the door has the day's last mail at once", async ({ site, owner, ann }) => {
  const tonight = { startDate: '2027-03-01', time: '18:00', timeZone: 'UTC' };
  const talk = conversationOf(site, await site.create(owner, tonight));
  for (const minute of [0, 60, 180, 340, 365]) {
    await site.sweep(after(minute));
    await talk.say(ann, `At minute ${minute}.`);
    await site.sweep();
  }
  expect(mailTexts(site, owner)[4]).toContain('At minute 365.');
});

test('after an outage, the mail has only what is still there, for those who may still read it', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  for (const one of [bob, cai]) await club.add(one, 'organiser');
  const id = await club.create();
  await site.sweep(after(5));
  site.smtp.received.length = 0;
  await site.smtp.stop();
  const talk = conversationOf(site, id);
  await talk.say(ann, 'In confidence', { private: true });
  const regretted = await talk.say(ann, 'Regretted');
  await site.sweep();

  await talk.remove(ann, regretted);
  await club.setRole(bob, 'member');
  // As it was stored before there was this topic.
  const none = { bookings: false, changes: false, reminders: false, announcements: false };
  await site.db.doc(`users/${cai.uid}/settings/preferences`).set(none);
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { startDate: '2027-03-10' } });
  await site.call('POST', `/groups/${id}/call-off`, { as: owner, body: { reason: 'Rain' } });
  await site.smtp.start();
  await site.sweep(after(10));

  expect(mailTexts(site, owner)).toEqual([
    expect.stringMatching(
      /Mar.* 10.*called off[^]*Private question from a member, Ann Member:\nIn confidence/,
    ),
  ]);
  const others = site.smtp.received.filter(({ to }) => !to.includes(owner.email));
  expect(others.filter(({ mail }) => mail.text?.includes('In confidence'))).toEqual([]);
  expect(site.smtp.received.filter(({ mail }) => mail.text?.includes('Regretted'))).toEqual([]);
  expect(await site.jobs()).toEqual([]);
});

test('an organiser whose address is unverified gets the bell alone', async ({ site, ann }) => {
  const owner = await signUp('Una', { verified: false });
  await conversationOf(site, await site.create(owner)).say(ann, 'Hello?');
  await site.sweep();
  expect([await bell(site, owner), site.smtp.received]).toEqual([
    ['A message in Sunday Park Sketchers'],
    [],
  ]);
});
