import { expect } from 'vitest';
import { COMMANDS } from '../../../scripts/admin/commands';
import { signUp } from '../support/accounts';
import { deleteAccountOf, startClub } from '../support/clubs';
import { conversationOf } from '../support/conversation';
import { startOperator } from '../support/operator';
import { uploadPlain } from '../support/pictures';
import { SITE_URL, test, type Site } from '../support/site';

const NAME = 'Sunday Park Sketchers';
const report = (site: Site, path: string, reason: string, more = {}) =>
  site.call('POST', `${path}/reports`, { body: { reason }, ...more });

test('reports are grouped by what they are about, shown with it, and mailed as reports', async ({
  site,
  ann,
  bob,
}) => {
  const [operator, owner] = [
    await startOperator(site),
    await signUp('Nu Comer', { verified: false }),
  ];
  const id = await site.create(owner, { repeat: { every: 'week', count: 2 } });
  const club = await startClub(site, owner, { description: 'We **play**.' });
  const pictureId = (await uploadPlain(site, owner)).split('/').at(-2);
  const talk = conversationOf(site, id);
  const message = await talk.say(bob, 'You <b>fool</b>', { private: true });

  await report(site, `/groups/${id}`, 'Spam', { as: ann });
  await report(site, `/clubs/${club.id}`, 'A front');
  await report(site, `/pictures/${pictureId}`, 'Gory');
  await talk.report(owner, message);
  const headers = { 'Idempotency-Key': 'once' };
  for (let sent = 0; sent < 2; sent++)
    await report(site, `/groups/${id.replace(/0$/, '1')}`, 'Scam', { headers });

  const newcomer = { name: 'Nu Comer', verified: false, disabled: false, operator: false };
  expect(await operator.cases()).toMatchObject([
    {
      kind: 'group',
      reportCount: 2,
      author: newcomer,
      content: {
        title: NAME,
        text: 'We draw whatever holds still.',
        path: `/all-group/${id.replace(/0$/, '1')}`,
      },
      reports: [
        { name: 'a visitor', reason: 'Scam', evidence: '' },
        { name: ann.name, reason: 'Spam', evidence: '' },
      ],
    },
    {
      kind: 'message',
      author: { name: bob.name },
      content: { text: 'You <b>fool</b>', path: null },
    },
    {
      kind: 'picture',
      author: newcomer,
      content: { imageUrl: expect.stringMatching(/^data:image/) },
    },
    { kind: 'club', author: newcomer, content: { title: 'Chess Circle', text: 'We play.' } },
  ]);

  await site.sweep();
  const mails = site.smtp.mailsTo({ email: 'operator@example.org' }).map(({ mail }) => mail);
  expect(mails.map(({ subject }) => subject).sort()).toEqual([
    `Pastime: Report of a message in "${NAME}"`,
    'Pastime: Report of a picture',
    'Pastime: Report of the club "Chess Circle"',
    `Pastime: Report of the group "${NAME}"`,
    `Pastime: Report of the group "${NAME}"`,
  ]);
  for (const { text, html } of mails) {
    expect(text).toContain(`Review the report: ${SITE_URL}/admin/reports`);
    for (const raw of [id.slice(0, -5), owner.uid, bob.uid, message, pictureId, '<b>'])
      expect(html.replace(/href="[^"]*"/g, '')).not.toContain(raw);
  }
  expect(mails.map(({ text }) => text).join()).toContain('You <b>fool</b>');
});

test('a report keeps what was said, a dismissed case opens again, and long lists come in pages', async ({
  site,
  owner,
}) => {
  const operator = await startOperator(site);
  const id = await site.create(owner, { description: 'Cheap pills' });
  for (const count of [1, 2, 3, 4]) await report(site, `/groups/${id}`, `Reason ${count}`);
  await site.call('PATCH', `/groups/${id}`, { as: owner, body: { description: 'Just drawing' } });
  const [{ _id, content, reports }] = await operator.cases();
  expect([content.text, reports.length, reports[0].evidence]).toEqual([
    'Just drawing',
    3,
    `${NAME}\nThe bandstand\nCheap pills`,
  ]);
  const page = await operator.call('GET', `/cases/${_id}/reports?limit=3`);
  const [, next] = /<\/api\/admin(.*)>/.exec(page.headers.get('Link'));
  expect(await operator.get(next)).toMatchObject([{ reason: 'Reason 1' }]);

  expect([await operator.dismiss(_id), await operator.dismiss(_id)]).toEqual([1, 0]);
  expect([await operator.cases(), (await site.group(id))._id]).toEqual([[], id]);
  await report(site, `/groups/${id}`, 'Again');
  await site.call('DELETE', `/groups/${id}`, { as: owner });
  expect(await operator.cases()).toMatchObject([
    { reportCount: 5, content: null, author: { userId: owner.uid } },
  ]);
  expect((await operator.call('POST', `/cases/${_id}/hide`, {})).body.error).toMatch(
    /been deleted/,
  );
  expect(await operator.dismiss(_id)).toBe(1);
  for (const unknown of ['group_nothing', 'thing_x', 'message_x', 'account_nobody'])
    expect((await operator.call('POST', `/cases/${unknown}/dismiss`)).status).toBe(404);
});

test('a series is shown by the date that was reported', async ({ site, owner }) => {
  const operator = await startOperator(site);
  const odd = (await site.create(owner, { repeat: { every: 'week', count: 3 } })).replace(
    /0$/,
    '2',
  );
  await site.call('PATCH', `/groups/${odd}`, { as: owner, body: { groupName: 'Buy pills' } });
  await report(site, `/groups/${odd}`, 'Spam');
  expect(await operator.cases()).toMatchObject([
    { content: { title: 'Buy pills', path: `/all-group/${odd}` }, reports: [{ evidence: '' }] },
  ]);
  await site.call('DELETE', `/groups/${odd}`, { as: owner });
  expect(await operator.cases()).toMatchObject([
    { content: { title: NAME }, reports: [{ evidence: expect.stringContaining('Buy pills') }] },
  ]);
});

test('an author learns nothing of a dismissed report, and hiding them answers the open ones', async ({
  site,
  owner,
  ann,
}) => {
  const operator = await startOperator(site);
  const [own, other] = [await site.create(owner), await site.create(ann)];
  for (const id of [own, other]) await report(site, `/groups/${id}`, 'Spam');
  await operator.dismiss(`group_${own}`);
  expect((await site.call('GET', '/me/export', { as: owner })).body.operatorLog).toEqual([]);

  await report(site, `/groups/${own}`, 'Again');
  await operator.hide(`account_${owner.uid}`);
  expect(await operator.cases()).toMatchObject([{ _id: `group_${other}` }]);
  await expect(COMMANDS.enable.run(site, owner.uid)).rejects.toThrow('Restore them at /admin');
  await operator.restore(`account_${owner.uid}`);
  await site.sweep('2027-03-01T12:05Z');
  expect(site.subjects(owner)).toEqual(['Your account works again']);
});

test('the log says who did what, under the names of today', async ({ site, owner }) => {
  const [operator, colleague] = [
    await startOperator(site),
    await startOperator(site, 'Cole League'),
  ];
  const id = await site.create(owner);
  await colleague.hide(`group_${id}`, 'Spam');
  await operator.restore(`group_${id}`);
  await operator.allow('verified');
  await COMMANDS['remove-group'].run(site, id);
  await site.auth.updateUser(operator.uid, { displayName: 'Opal Newname' });
  await deleteAccountOf(site, colleague);

  const group = { kind: 'group', title: NAME, personName: owner.name };
  expect(await operator.get('/log')).toMatchObject([
    { action: 'remove', operatorName: null, ...group },
    { action: 'set-publishers', operatorName: 'Opal Newname', title: 'verified' },
    { action: 'restore', operatorName: 'Opal Newname', ...group },
    { action: 'hide', operatorName: 'Former member', note: 'Spam', ...group },
    { action: 'add-operator', operatorName: null, personName: 'Former member' },
    { action: 'add-operator', operatorName: null, personName: 'Opal Newname' },
  ]);
  expect(await COMMANDS.operators.run(site, '')).toBe(`${operator.uid}  ${operator.email}`);
});

test('an address that is not verified is not made an operator', async ({ site }) => {
  const { email, uid } = await signUp('Squatter', { verified: false });
  await expect(COMMANDS['add-operator'].run(site, email)).rejects.toThrow('is not verified');
  expect(await COMMANDS.operators.run(site, '')).toBe('None.');
  expect(await COMMANDS['add-operator'].run(site, uid)).toContain('is an operator');
});
