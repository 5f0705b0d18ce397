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
