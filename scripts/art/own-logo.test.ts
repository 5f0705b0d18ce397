import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { drawLogos, measureLogo } from './own-logo';

function saved(name: string, content: string | Buffer): string {
  const folder = mkdtempSync(join(tmpdir(), 'pastime-logo-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const svg = (content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${content}</svg>`;

const BLACK_BAR = svg('<ellipse cx="50" cy="50" rx="40" ry="10"/>');

test('a logo is measured without its empty margins', async () => {
  const wide = await measureLogo({ logo: saved('bar.svg', `\ufeff${BLACK_BAR}\r\n`) });
  expect(wide).toMatchObject({ height: 36, isWide: true });
  expect(wide.width / wide.height).toBeCloseTo(4, 0);

  const create = { width: 20, height: 20, channels: 3, background: 'navy' } as const;
  const logo = saved('square.png', await sharp({ create }).png().toBuffer());
  expect(await measureLogo({ logo })).toMatchObject({ width: 36, height: 36, isWide: false });
});

const ground = (fill: string) => `<rect width="100" height="100" fill="${fill}"/>`;
const WHITE_BAR = '<ellipse cx="60" cy="50" rx="35" ry="8" fill="#fff"/>';
const DOT = '<circle cx="14" cy="50" r="9" fill="orange"/>';

test('a plain border is trimmed, but a coloured tile keeps its shape', async () => {
  const measured = (content: string) => measureLogo({ logo: saved('a.svg', svg(content)) });
  const onWhite = `${ground('#fff')}<ellipse cx="50" cy="50" rx="40" ry="10"/>`;
  expect(await measured(onWhite)).toMatchObject({ isWide: true });
  expect(await measured(ground('navy') + WHITE_BAR)).toMatchObject({ isWide: true });
  const tile = `${ground('navy')}<rect x="40" y="20" width="20" height="60" fill="#fff"/>`;
  expect(await measured(tile)).toMatchObject({ width: 36, height: 36 });
});

test('white lettering on nothing is taken only for the dark theme', async () => {
  const logo = saved('bar.svg', BLACK_BAR);
  for (const content of [WHITE_BAR, DOT + WHITE_BAR]) {
    const white = saved('white.svg', svg(content));
    await expect(measureLogo({ logo: white })).rejects.toThrow(/"logo".*Give it as "logoDark"/);
    await expect(drawLogos({ icon: white })).rejects.toThrow(/"icon".*too pale/);
    expect((await drawLogos({ logo, logoDark: white })).has('/art/logo-dark.webp')).toBe(true);
  }
  const onDisc = saved('disc.svg', svg(`<circle cx="50" cy="50" r="50" fill="#fff"/>${DOT}`));
  expect(await measureLogo({ logo: onDisc })).toMatchObject({ isWide: false });
});

test('a black logo gets a white ground where the page may be dark, unless it has a twin', async () => {
  const logo = saved('bar.svg', BLACK_BAR);
  const hasWhite = async (picture?: Buffer) =>
    (await sharp(await sharp(picture).flatten().toBuffer()).stats()).channels[0].max > 250;

  const alone = await drawLogos({ logo });
  expect(await hasWhite(alone.get('/art/logo-light.webp'))).toBe(false);
  expect(await hasWhite(alone.get('/art/logo-dark.webp'))).toBe(true);
  expect(await hasWhite(alone.get('/art/logo.png'))).toBe(true);
  const twinned = await drawLogos({ logo, logoDark: logo });
  expect(await hasWhite(twinned.get('/art/logo-dark.webp'))).toBe(false);
});

test('a file that is missing, broken or blank is named with its key', async () => {
  await expect(drawLogos({ icon: 'nowhere.png' })).rejects.toThrow(/"icon".*not in functions/);
  await expect(drawLogos({ logo: saved('a.png', 'text') })).rejects.toThrow(/"logo".*no usable/);
  await expect(drawLogos({ logo: saved('a.svg', svg('')) })).rejects.toThrow(/shows nothing/);
});
