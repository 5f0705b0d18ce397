import { expect } from 'vitest';
import { COMMANDS } from '../../../scripts/admin/commands';
import { signUp } from '../support/accounts';
import { deleteAccountOf, startClub } from '../support/clubs';
import { conversationOf } from '../support/conversation';
import { dump } from '../support/dump';
import { weekly } from '../support/series';
import { test } from '../support/site';

test('anyone asks before booking, and a private thread is for its asker and the organisers', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const talk = conversationOf(site, await site.create(owner));
  const open = await talk.say(ann, ' <b>Dogs</b>?\r\nMine is small. ');
  const answer = await talk.say(owner, 'Yes', { replyTo: open });
  await talk.say(bob, 'Cats?', { replyTo: answer });
  const secret = await talk.say(ann, 'Is it step-free?', { private: true });
  const reply = await talk.say(owner, 'There is a ramp', { replyTo: secret, private: false });

  expect(await talk.read(bob)).toMatchObject([
    { text: '<b>Dogs</b>?\nMine is small.', userName: 'Ann Member', replyTo: null, mine: false },
    { text: 'Yes', replyTo: open, byOrganiser: true },
    { text: 'Cats?', replyTo: open, byOrganiser: false, mine: true },
  ]);
  for (const reader of [ann, owner]) {
    expect((await talk.read(reader)).slice(3)).toMatchObject([
      { _id: secret, private: true },
      { _id: reply, private: true },
    ]);
  }
  for (const id of [secret, reply]) {
    const tries = [
      talk.send(bob, 'Hi', { replyTo: id }),
      talk.remove(bob, id),
      talk.report(bob, id),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([404, 404, 404]);
  }

  const faults = async (text: string, more = {}) => (await talk.send(bob, text, more)).body.fields;
  expect(await faults('Psst', { replyTo: open, private: true })).toHaveProperty('private');
  expect(await faults(' \u200b ')).toEqual({ text: 'Message is required.' });
  expect(await faults('a'.repeat(2_001))).toEqual({ text: expect.stringContaining('2,000') });
  expect(await faults('Hi', { replyTo: 'a/b' })).toHaveProperty('replyTo');

  const page = await site.call('GET', `${talk.path}?limit=2`, { as: bob });
  const next = /<\/api(.+)>/.exec(page.headers.get('Link') ?? '')?.[1] ?? '';
  expect((await site.call('GET', next, { as: bob })).body).toMatchObject([{ _id: open }]);
});

test('a message that is sent again after a lost reply is stored once, and the day has a cap', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner);
  const talk = conversationOf(site, id);
  const first = await talk.say(owner, 'Welcome');
  const send = () => talk.send(ann, 'Hi', { replyTo: first }, { 'Idempotency-Key': 'one' });
  const answers = await Promise.all([send(), send()]);
  const [allowance] = await site.db.collection(`users/${ann.uid}/allowances`).listDocuments();
  await allowance.update({ count: 100 });
  expect((await talk.send(ann, 'More')).body.error).toMatch(/100 messages in conversations a day/);
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { conversationClosed: true } });
  answers.push(await send());

  expect(new Set(answers.map(({ status, text }) => `${status} ${text}`)).size).toBe(1);
  expect(await talk.texts(ann)).toEqual(['Welcome', 'Hi']);
  expect((await site.db.doc(`groups/${id}/messages/${first}`).get()).get('replyCount')).toBe(1);
});

test('who cannot write is told why, and can still read', async ({ site, owner, ann, bob, cai }) => {
  const club = await startClub(site, owner);
  const single = await club.create();
  const repeat = { every: 'week', count: 2 };
  const [meeting, later] = await weekly(site, owner, { clubId: club.id, repeat });
  const why = async (as: typeof ann, id: string) => {
    const talk = conversationOf(site, id);
    expect((await site.call('GET', talk.path, { as })).status).toBe(200);
    return (await talk.send(as, 'Hi')).body.code;
  };
  for (const id of [single, meeting]) {
    await site.book(ann, id);
    await site.call('DELETE', `/groups/${id}/attendees/${ann.uid}`, { as: owner });
  }
  await club.add(bob, 'banned');
  const unverified = await signUp('Una', { verified: false });
  expect([
    await why(ann, single),
    await why(ann, later),
    await why(bob, single),
    await why(unverified, single),
  ]).toEqual(['removed', 'removed', 'banned', 'unverified']);

  await site.call('DELETE', `/groups/${meeting}/removed/${ann.uid}`, { as: owner });
  await site.auth.updateUser(unverified.uid, { emailVerified: true });
  await site.call('POST', `/groups/${single}/call-off`, { as: owner, body: { reason: 'Rain' } });
  expect([await why(ann, later), await why(unverified, single)]).toEqual([undefined, undefined]);

  const close = (conversationClosed: boolean) =>
    site.call('PATCH', `/groups/${single}`, { as: owner, body: { conversationClosed } });
  await close(true);
  expect([await why(cai, single), await why(owner, single)]).toEqual(['closed', undefined]);
  await close(false);
  expect(await why(cai, single)).toBeUndefined();
});

test('authors and organisers delete, and replies outlast their question', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const talk = conversationOf(site, await site.create(owner));
  const question = await talk.say(ann, 'Dogs?');
  const [one, two] = [
    await talk.say(bob, 'No', { replyTo: question }),
    await talk.say(bob, 'Never', { replyTo: question }),
  ];
  expect((await talk.remove(bob, question)).status).toBe(403);
  expect((await talk.remove(ann, one)).status).toBe(403);
  expect((await talk.remove(ann, question)).body).toEqual({ deletedCount: 1 });
  expect((await talk.remove(ann, question)).body).toEqual({ deletedCount: 0 });
  expect(await talk.read(bob)).toMatchObject([
    { deleted: true, text: '', userName: '', userPhoto: '' },
    { text: 'No' },
    { text: 'Never' },
  ]);
  await Promise.all([talk.remove(owner, one), talk.remove(bob, two)]);
  expect(await talk.read(bob)).toEqual([]);
  expect((await talk.send(bob, 'Late', { replyTo: question })).status).toBe(404);
});

test('a report quotes the message to the operator, who can remove it', async ({
  site,
  owner,
  ann,
}) => {
  const groupId = await site.create(owner);
  const talk = conversationOf(site, groupId);
  const id = await talk.say(owner, 'Go away');
  expect((await talk.report(ann, id)).status).toBe(201);
  await site.sweep();
  const [{ mail }] = site.smtp.mailsTo({ email: 'operator@example.org' });
  for (const part of ['Go away', 'Rude']) expect(mail.text).toContain(part);
  expect(await COMMANDS.reports.run(site, '')).toContain(`${groupId}/${id}, by ${owner.uid}`);
  expect(site.subjects(owner)).toEqual([]);
  expect(await COMMANDS.reports.run(site, '')).toMatch(/Rude[^]*Go away/);
  const { reports } = (await site.call('GET', '/me/export', { as: ann })).body;
  expect(JSON.stringify(reports)).toContain('Rude');
  expect(JSON.stringify(reports)).not.toMatch(new RegExp(`Go away|${owner.uid}`));
  await COMMANDS['remove-message'].run(site, `${groupId}/${id}`);
  expect(await talk.read(ann)).toEqual([]);
});

test('messages follow a rename, are in the export, and go with the account or the group', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner);
  const talk = conversationOf(site, id);
  const question = await talk.say(ann, 'Ann asks');
  await talk.say(bob, 'Bob replies', { replyTo: question });
  await talk.say(ann, 'Ann thanks', { replyTo: question });
  const secret = await talk.say(ann, 'Ann confides', { private: true });
  await talk.say(owner, 'About what Ann confides', { replyTo: secret });
  await site.call('POST', '/users', { as: bob, body: { displayName: 'Bob Renamed' } });
  await site.sweep();

  const exported = async (as: typeof ann) => await site.call('GET', '/me/export', { as });
  const { groupMessages } = (await exported(ann)).body;
  expect(groupMessages.map((one) => [one.text, one.private, one.groupId]).sort()).toEqual([
    ['Ann asks', false, id],
    ['Ann confides', true, id],
    ['Ann thanks', false, id],
  ]);
  expect((await exported(owner)).text).not.toContain(ann.uid);

  await deleteAccountOf(site, ann);
  expect(await talk.read(owner)).toMatchObject([{ deleted: true }, { userName: 'Bob Renamed' }]);
  await site.sweep('2027-03-01T15:00Z');
  expect(JSON.stringify(await dump(site.db))).not.toMatch(new RegExp(`Ann |${ann.uid}`));

  await site.call('DELETE', `/groups/${id}`, { as: owner });
  await site.sweep();
  expect((await site.db.collectionGroup('messages').get()).empty).toBe(true);
});
