import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { expect } from 'vitest';
import { COMMANDS } from '../../../scripts/admin/commands';
import { inSize } from '../../src/domain/pictures/picture-address';
import { deleteAccountOf, startClub } from '../support/clubs';
import { dump } from '../support/dump';
import { download, plainPicture, upload, uploadPlain } from '../support/pictures';
import { weekly } from '../support/series';
import { test, type Site } from '../support/site';

const bytesAt = async (site: Site, url: string) =>
  Buffer.from(await (await download(site, url)).arrayBuffer());

const statuses = (site: Site, urls: string[]) =>
  Promise.all(urls.map(async (url) => (await download(site, url)).status));

test('a 12-megapixel phone photo comes out upright, small, and without its place', async ({
  site,
  ann,
}) => {
  // Grain, which packs badly. The phone lay on its side, so the red left edge is the top.
  const grain = sharp(randomBytes(1008 * 756 * 3), {
    raw: { width: 1008, height: 756, channels: 3 },
  });
  const red = await plainPicture('red', 500, 3024).png().toBuffer();
  const photo = await grain
    .resize(4032, 3024)
    .composite([{ input: red, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: 'Phonemaker' }, IFD3: { GPSLatitude: '51/1 14/1 0/1' } })
    .jpeg()
    .toBuffer();
  expect(photo.includes('Phonemaker')).toBe(true);

  const { status, body } = await upload(site, ann, photo);
  expect(status).toBe(201);
  const most = { large: 300_000, small: 30_000, tiny: 10_000 };
  for (const size of ['large', 'small', 'tiny'] as const) {
    const bytes = await bytesAt(site, inSize(body.url, size));
    const { width, height, exif, xmp, orientation } = await sharp(bytes).metadata();
    expect([exif, xmp, orientation, bytes.includes('Phonemaker')]).toEqual([
      undefined,
      undefined,
      undefined,
      false,
    ]);
    expect(width / height).toBeCloseTo(3 / 4, 1);
    expect(bytes.length).toBeLessThanOrEqual(most[size]);
    const topRight = { left: width - 3, top: 2, width: 1, height: 1 };
    const [r, g, b] = await sharp(bytes).extract(topRight).raw().toBuffer();
    expect([r > 230, g < 30, b < 30]).toEqual([true, true, true]);
  }
  expect(Object.fromEntries((await download(site, body.url)).headers)).toMatchObject({
    'content-type': 'image/jpeg',
    'cache-control': 'public, max-age=3600',
    etag: expect.stringMatching(/-large"$/),
    'x-content-type-options': 'nosniff',
  });
});

test('any kind of picture is made anew, whatever it claims to be or carries', async ({
  site,
  ann,
  bob,
}) => {
  const clear = sharp({ create: { width: 9, height: 9, channels: 4, background: '#0000' } });
  const white = () => plainPicture('white');
  const files = [
    await clear.png().toBuffer(),
    await white().toColourspace('grey16').png().toBuffer(),
    await white().toColourspace('cmyk').jpeg().toBuffer(),
    await white().webp().toBuffer(),
    await white().gif().toBuffer(),
    Buffer.concat([await white().jpeg().toBuffer(), Buffer.from('<script>')]),
  ];
  for (const file of files) {
    const { url } = (await upload(site, ann, file, 'application/octet-stream')).body;
    const bytes = await bytesAt(site, url);
    const [corner] = await sharp(bytes).raw().toBuffer();
    expect([corner > 245, bytes.includes('<script>')]).toEqual([true, false]);
  }

  // A repeat after a lost reply makes nothing new, and nobody shares a picture with another.
  const [first, again, other] = [
    await uploadPlain(site, ann),
    await uploadPlain(site, ann),
    await uploadPlain(site, bob),
  ];
  expect([again === first, other === first]).toEqual([true, false]);
  const unknown = [first.replace('large', 'huge'), first.replace(/\w{32}/, '0'.repeat(32))];
  expect(await statuses(site, [...unknown, first.replace(/\w{32}/, 'a%2Fb')])).toEqual([
    404, 404, 404,
  ]);
});

test('what will not do is refused with its cause, and neither stored nor counted', async ({
  site,
  ann,
}) => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const photo = await plainPicture('teal', 800, 600).jpeg().toBuffer();
  const blank = (width: number, height: number) => plainPicture('white', width, height);
  const refused: [Buffer | string, number, RegExp][] = [
    ['', 400, /empty, or was sent without a Content-Type/],
    ['Dear all,', 400, /not a JPEG, PNG, WebP or GIF/],
    [svg, 400, /SVG/],
    [await blank(9, 9).tiff().toBuffer(), 400, /not a JPEG/],
    [photo.subarray(0, photo.length / 2), 400, /damaged or incomplete/],
    [Buffer.alloc(12 * 1024 * 1024 + 1), 413, /at most 12 MB/],
    [await blank(5_001, 5_000).jpeg().toBuffer(), 413, /25 megapixels.* 5,001 by 5,000/],
    [await blank(10_001, 1).png().toBuffer(), 413, /10,000 pixels a side/],
    [await blank(4_000, 3_300).jpeg({ progressive: true }).toBuffer(), 413, /progressive.* 13 /],
  ];
  for (const [file, status, reason] of refused) {
    const answer = await upload(site, ann, file, file === svg ? 'image/svg+xml' : 'image/png');
    expect([answer.status, answer.body.error]).toEqual([status, expect.stringMatching(reason)]);
  }
  expect((await site.db.collection('pictures').get()).empty).toBe(true);

  const small = await plainPicture().png().toBuffer();
  const [allowance] = (await site.db.collection(`users/${ann.uid}/allowances`).get()).docs;
  expect(allowance.get('count')).toBe(0);
  await allowance.ref.update({ count: 29 });
  expect((await upload(site, ann, small)).status).toBe(201);
  expect((await upload(site, ann, small)).body.error).toMatch(/30 pictures a day/);
  site.setClock('2027-03-02T00:00Z');
  expect((await upload(site, ann, small)).status).toBe(201);
});

test('a picture is kept while anything uses it, and cleared within a week after', async ({
  site,
  owner,
  ann,
}) => {
  const urls: string[] = [];
  for (const colour of ['red', 'green', 'blue', 'gold', 'pink', 'grey'])
    urls.push(await uploadPlain(site, owner, colour));
  const [ofGroup, ofClub, ofTemplate, inAuth, ofOther] = urls;
  const id = await site.create(owner, { imageUrl: inSize(ofGroup, 'small') });
  await startClub(site, owner, { imageUrl: ofClub });
  const repeat = { every: 'week', count: 2 };
  for (const meeting of await weekly(site, owner, { imageUrl: ofTemplate, repeat }))
    await site.call('PATCH', `/groups/${meeting}`, { as: owner, body: { imageUrl: '' } });
  await site.auth.updateUser(owner.uid, { photoURL: inAuth });
  await site.call('POST', '/users', { as: ann, body: { photoURL: ofOther } });

  await site.sweep('2027-03-07T12:00Z');
  expect(await statuses(site, urls)).toEqual([200, 200, 200, 200, 200, 200]);
  await site.sweep('2027-03-08T13:00Z');
  expect(await statuses(site, urls)).toEqual([200, 200, 200, 200, 200, 404]);
  await site.call('DELETE', `/groups/${id}`, { as: owner });
  await site.sweep('2027-03-15T14:00Z');
  expect(await statuses(site, urls)).toEqual([404, 200, 200, 200, 200, 404]);

  await COMMANDS['remove-picture'].run(site, inSize(ofClub, 'tiny'));
  expect(await statuses(site, [ofClub])).toEqual([404]);
  expect((await site.db.collectionGroup('sizes').count().get()).data().count).toBe(3 * 3);
});

test("a member's pictures are in their export and go with them, but for a club's", async ({
  site,
  owner,
  ann,
}) => {
  const urls: string[] = [];
  for (const colour of ['red', 'green', 'blue', 'gold'])
    urls.push(await uploadPlain(site, ann, colour));
  const [face, ofOwnGroup, ofOwnClub, ofClubGroup] = urls;
  await site.call('POST', '/users', { as: ann, body: { photoURL: face } });
  await site.create(ann, { imageUrl: ofOwnGroup });
  const alone = await startClub(site, ann, { name: 'Alone', imageUrl: ofOwnClub });
  await alone.create({ imageUrl: ofOwnClub });
  const club = await startClub(site, owner);
  await club.add(ann, 'organiser');
  await club.create({ imageUrl: ofClubGroup }, ann);
  const { pictures } = (await site.call('GET', '/me/export', { as: ann })).body;
  expect(pictures.map(({ url }) => url).sort()).toEqual(urls.toSorted());

  await deleteAccountOf(site, ann);
  await site.sweep('2027-03-01T15:00Z');
  expect(await statuses(site, urls)).toEqual([404, 404, 404, 200]);
  expect(JSON.stringify(await dump(site.db))).not.toContain(ann.uid);
});
