import { expect } from 'vitest';
import { deleteAccountOf, mailTexts } from '../support/clubs';
import { conversationOf } from '../support/conversation';
import { dump } from '../support/dump';
import { startOperator } from '../support/operator';
import { upload, plainPicture, uploadPlain } from '../support/pictures';
import { test } from '../support/site';
import { shows } from '../support/where-found';

const NAME = 'Sunday Park Sketchers';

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
