import { expect, onTestFinished, vi } from 'vitest';
import { readCalendar } from '../support/calendars';
import { groupFields } from '../support/client';
import { startClub } from '../support/clubs';
import { startPages } from '../support/pages';
import { uploadPlain } from '../support/pictures';
import { weekly } from '../support/series';
import { test, type Site } from '../support/site';
import { MIB, weighCommits } from '../support/weigh-commits';

const MARKED = 'Bring **pencils** and [a map](https://example.org/map).';
const CLEAN = 'Bring pencils and a map.';

const textOf = async ({ db }: Site, path: string) =>
  (await db.doc(path).get()).get('formatted')?.text ?? null;

test('the API keeps the marks, a page shows them, and previews and calendars have none', async ({
  site,
  owner,
  ann,
}) => {
  const imageUrl = await uploadPlain(site, owner);
  const club = await startClub(site, owner, { description: MARKED, imageUrl });
  const id = await club.create({ description: MARKED, imageUrl });
  expect(await site.group(id)).toMatchObject({ description: MARKED, imageUrl });

  const origin = await startPages(site.db);
  for (const path of [`/all-group/${id}`, `/c/${club.id}`]) {
    const html = await (await fetch(origin + path)).text();
    const meta = (name: string) => new RegExp(`"${name}" content="([^"]*)"`).exec(html)?.[1];
    expect(html).toContain('Bring <strong>pencils</strong> and <a href="https://example.org/map"');
    expect(meta('og:description')).toContain(CLEAN);
    expect(meta('og:image')).toBe(imageUrl.replace('large', 'small'));
  }

  await site.book(ann, id);
  await site.sweep();
  const [{ mail }] = site.smtp.mailsTo(ann);
  const files = [
    (await site.call('GET', `/groups/${id}/calendar.ics`)).text,
    (await club.call('GET', '/calendar.ics')).text,
    mail.attachments[0].content.toString(),
  ];
  for (const file of files) expect(readCalendar(file)[0].description).toContain(CLEAN);
});

test('a plain description stays plain, through edits and in new meetings, until it is rewritten', async ({
  site,
  owner,
}) => {
  const repeat = { every: 'week', count: 2 };
  const [id, second] = await weekly(site, owner, {
    description: MARKED,
    descriptionFormat: 'plain',
    repeat,
  });
  const { seriesId } = await site.group(id);
  const edit = (body: object) =>
    site.call('PATCH', `/groups/${id}?scope=later`, { as: owner, body });
  const texts = async () => {
    const more = { as: owner, body: { count: 1 } };
    const { insertedIds } = (await site.call('POST', `/series/${seriesId}/meetings`, more)).body;
    return [await textOf(site, `groups/${id}`), await textOf(site, `groups/${insertedIds[0]}`)];
  };
  await site.call('PATCH', `/groups/${second}`, { as: owner, body: { description: 'Its own' } });
  await edit({ groupName: 'Renamed', description: MARKED });
  expect(await textOf(site, `groups/${second}`)).toBeNull();
  expect(await texts()).toEqual([null, null]);
  await edit({ description: `${MARKED}!` });
  expect(await texts()).toEqual([`${CLEAN}!`, `${CLEAN}!`]);
  await edit({ description: 'No marks' });
  expect(await texts()).toEqual([null, null]);

  const club = await startClub(site, owner);
  await site.db.doc(`clubs/${club.id}`).update({ description: MARKED });
  await club.call('PATCH', '', owner, { name: 'Renamed', description: MARKED });
  expect(await textOf(site, `clubs/${club.id}`)).toBeNull();
  await club.call('PATCH', '', owner, { description: '**New**' });
  expect(await textOf(site, `clubs/${club.id}`)).toBe('New');
});

test('the heaviest description fits a new series, and a heavier one is refused', async ({
  site,
  owner,
}) => {
  onTestFinished(() => void vi.restoreAllMocks());
  const scale = weighCommits();
  const description = `**A** ${'🎲'.repeat(3_990)}`;
  await weekly(site, owner, { description, repeat: { every: 'week', count: 52 } });
  expect(scale.heaviest()).toBeLessThan(4 * MIB);

  const body = groupFields({ description: 'a.com '.repeat(800) });
  expect((await site.call('POST', '/groups', { as: owner, body })).body.fields).toEqual({
    description: expect.stringContaining('too long for its formatting'),
  });
});

test("a group takes one of the site's covers, and no other", async ({ site, owner }) => {
  const id = await site.create(owner, { cover: 'movies-tv-6' });
  expect((await site.group(id)).cover).toBe('movies-tv-6');
  for (const cover of ['movies-tv-7', 'knitting-1', '../x']) {
    const { body } = await site.call('PATCH', `/groups/${id}`, { as: owner, body: { cover } });
    expect(body.fields).toHaveProperty('cover');
  }
});
