/// <reference lib="dom" />
import type { Page } from '@playwright/test';
import type { Badge } from './badges';

/** Draws on a browser's canvas, which saves the project an image library. */
export async function drawBadge(page: Page, badge: Badge, emoji: Buffer): Promise<Buffer> {
  const source = `data:image/webp;base64,${emoji.toString('base64')}`;
  const dataUrl = await page.evaluate(draw, { ...badge, source });
  return Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
}

/** Runs in the browser. */
async function draw({ path, size, ground, rounded, source }: Badge & { source: string }) {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no canvas.');

  const gradient = context.createLinearGradient(0, 0, size, size);
  ground.forEach((colour, stop) => gradient.addColorStop(stop, colour));
  context.fillStyle = gradient;
  context.roundRect(0, 0, size, size, rounded ? size * 0.28 : 0);
  context.fill();

  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const margin = size * 0.14;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, margin, margin, size - 2 * margin, size - 2 * margin);

  return canvas.toDataURL(path.endsWith('.png') ? 'image/png' : 'image/webp', 0.85);
}
