import { expect } from 'vitest';
import { gate } from '../support/admission';
import { groupFields } from '../support/client';
import { visitor } from '../support/mail-links';
import { weekly } from '../support/series';
import { test } from '../support/site';

const LATER = { startDate: '2027-03-09', timeZone: 'UTC', opensHoursBefore: 72 };

test('booking is refused until so many hours before each date, also by mail', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const [id, next] = await weekly(site, owner, LATER);
  site.setClock('2027-03-06T10:29:00Z');
  const refused = { status: 409, body: { code: 'not-open-yet' } };
  expect([await site.book(ann, id), await visitor(site).ask(id)]).toMatchObject([refused, refused]);
  expect((await site.group(id, ann)).canBook).toBe(false);
  expect((await gate(site, owner, id).call('POST', '/holds', { name: 'Jo' })).status).toBe(201);
  site.setClock('2027-03-06T10:30:00Z');
  expect([await site.book(ann, id), await site.book(ann, next)]).toMatchObject([
    { status: 201 },
    refused,
  ]);

  await gate(site, owner, id).edit({ startDate: '2027-03-12' });
  expect([await site.book(ann, id), await site.book(bob, id)]).toMatchObject([
    { status: 200 },
    refused,
  ]);
});

test.for([
  [{ admission: 'turns', drawHoursBefore: 72 }, 'before the draw'],
  [{ minMembers: 2, decideHoursBefore: 96 }, 'before the minimum is decided'],
])('booking must open in time for %j', async ([fields, cause], { site, owner }) => {
  const body = groupFields({ ...LATER, ...fields });
  expect((await site.call('POST', '/groups', { as: owner, body })).body.fields).toEqual({
    opensHoursBefore: expect.stringContaining(cause),
  });
});
