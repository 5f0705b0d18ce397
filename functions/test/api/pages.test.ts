import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { Firestore } from 'firebase-admin/firestore';
import { expect } from 'vitest';
import { answerForm } from '../../src/features/pages/answer-form';
import { startClub } from '../support/clubs';
import { visitor } from '../support/mail-links';
import { startPages } from '../support/pages';
import { weekly } from '../support/series';
import { test } from '../support/site';

test('when Firestore does not answer, the plain app is served and not cached', async () => {
  // Nothing listens on the port that this server has just given up.
  const gone = express().listen(0, '127.0.0.1');
  await once(gone, 'listening');
  const { port } = gone.address() as AddressInfo;
  await once(gone.close(), 'close');
  const emulator = process.env.FIRESTORE_EMULATOR_HOST;
  process.env.FIRESTORE_EMULATOR_HOST = `127.0.0.1:${port}`;
  const db = new Firestore({ projectId: 'demo-down' });
  process.env.FIRESTORE_EMULATOR_HOST = emulator;

  const response = await fetch(`${await startPages(db)}/all-group/abc`);

  expect([response.status, response.headers.get('Cache-Control')]).toEqual([
    200,
    'private, no-store',
  ]);
  expect(await response.text()).toMatch(/<script async type="module".*<div id="root"><\/div>/s);
});

const post = (address: string, fields: Record<string, string>) =>
  fetch(address, { method: 'POST', body: new URLSearchParams(fields) });

test('a posted form is answered for its sender alone, with what they typed as text', async ({
  site,
  owner,
}) => {
  const id = await site.create(owner);
  const page = `${await startPages(site.db, answerForm(site))}/all-group/${id}`;
  const refused = await post(page, { name: '"></script><b>$&', email: 'jo' });
  const html = await refused.text();
  expect([refused.status, refused.headers.get('Cache-Control')]).toEqual([
    400,
    'private, no-store',
  ]);
  expect(html).toContain('value="&quot;&gt;&lt;/script&gt;&lt;b&gt;$&amp;"');
  expect(html).toMatch(/role="alert">Email must be/);
  expect(html).not.toContain('</script><b>');

  const sent = await post(page, { name: 'Jo', email: 'jo@example.org' });
  expect([sent.status, sent.headers.get('Cache-Control')]).toEqual([200, 'private, no-store']);
  expect(await sent.text()).toContain('Your place is held until');
  expect(await (await fetch(page)).text()).not.toContain('jo@example.org');
});

test("a club's posted form carries its invitation", async ({ site, owner }) => {
  const club = await startClub(site, owner, { joining: 'approval' });
  const invitation = await club.link();
  const page = `${await startPages(site.db, answerForm(site))}/c/${club.id}?invitation=${invitation}`;
  expect(await (await fetch(page)).text()).toContain(`name="invitation" value="${invitation}"`);
  const jo = visitor(site);
  await post(page, { name: 'Jo', email: jo.email, invitation });
  expect((await jo.finish()).outcome).toBe('joined');
});

test('a site without mail offers only to sign in', async ({ site, owner }) => {
  const page = `${await startPages(site.db)}/all-group/${await site.create(owner)}`;
  const html = await (await post(page, { name: 'Jo', email: 'jo@example.org' })).text();
  expect(html).toContain('Sign In to Book');
  expect(html).not.toMatch(/<form|jo@example/);
});

test("a series' address leads to the form of its next meeting, with no script", async ({
  site,
  owner,
}) => {
  const [first = '', second] = await weekly(site, owner);
  const origin = await startPages(site.db, answerForm(site));
  const address = `${origin}/series/${(await site.group(first)).seriesId}`;
  const response = await fetch(address);
  expect(response.url).toBe(`${origin}/all-group/${first}`);
  expect(await response.text()).toContain('name="email"');

  await site.call('POST', `/groups/${first}/call-off`, { as: owner, body: { reason: 'Snow.' } });
  const { status, headers } = await fetch(`${address}/`, { redirect: 'manual' });
  expect([status, headers.get('Location'), headers.get('Cache-Control')]).toEqual([
    302,
    `/all-group/${second}`,
    'public, max-age=0, s-maxage=60',
  ]);
});

test('the address of a members-only series tells no more than that of none', async ({
  site,
  owner,
}) => {
  const club = await startClub(site, owner);
  const [first = ''] = await weekly(site, owner, { clubId: club.id, visibility: 'members' });
  const { seriesId } = await site.group(first, owner);
  const origin = await startPages(site.db);
  async function answerTo(id: string) {
    const response = await fetch(`${origin}/series/${id}`, { redirect: 'manual' });
    return [response.status, await response.text()];
  }
  expect(await answerTo(seriesId)).toEqual([200, expect.stringContaining('<div id="root"></div>')]);
  expect(await answerTo(seriesId)).toEqual(await answerTo('missing'));
});
