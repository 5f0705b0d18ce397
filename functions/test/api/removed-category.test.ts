// An operator may take a category out of site.json while groups have it.
import { expect } from 'vitest';
import { groupFields } from '../support/client';
import { each, organiser, weekly } from '../support/series';
import { test } from '../support/site';

const GONE = { category: 'Pottery', cover: 'pottery-2' };

test('its series opens, lists, and can be booked, edited and added to', async ({
  site,
  owner,
  ann,
}) => {
  const ids = await weekly(site, owner);
  const [first] = ids;
  const template = site.db.doc(`series/${(await site.group(first)).seriesId}/private/template`);
  for (const id of ids) await site.db.doc(`groups/${id}`).update(GONE);
  await template.update(GONE);

  expect((await site.call('GET', '/groups')).body).toMatchObject([GONE]);
  expect((await site.book(ann, first)).status).toBe(201);
  await site.sweep();
  expect(site.smtp.mailsTo(ann)[0].mail.html).toContain('/art/covers/site.jpg');

  const { edit, add } = organiser(site, owner);
  expect((await edit(first, { maxMembers: 7 }, '?scope=later')).status).toBe(200);
  const { insertedIds } = await add(first, { count: 1 });
  expect(await site.group(insertedIds[0])).toMatchObject({ ...GONE, maxMembers: 7 });

  await edit(first, { category: 'Cooking' }, '?scope=later');
  expect(await each(site, ids, 'category')).toEqual(['Cooking', 'Cooking', 'Cooking']);
});

test('no new group can have it, and an import of its date asks for another', async ({
  site,
  owner,
}) => {
  const refused = await site.call('POST', '/groups', { as: owner, body: groupFields(GONE) });
  expect(refused.status).toBe(400);

  const id = await site.create(owner, { startDate: '2027-03-09', maxMembers: 7 });
  await site.db.doc(`groups/${id}`).update(GONE);
  const { text: raw } = await site.call('GET', `/groups/${id}/calendar.ics`);
  const headers = { 'Content-Type': 'text/calendar' };
  const { body } = await site.call('POST', '/imports/calendar', { as: owner, raw, headers });
  expect(body).toMatchObject([{ maxMembers: 7, cover: '' }]);
  expect([body[0].category, body[0].problem]).toEqual([undefined, undefined]);
});
