import { formatHex } from 'culori';
import sharp from 'sharp';
import type { Badge } from './badges';
import { svgImage } from './svg-image';

export async function drawBadge(badge: Badge, emoji: Buffer): Promise<Buffer> {
  const { path, size, ground, rounded } = badge;
  const [from = '', to = ''] = ground.map((colour) => formatHex(colour));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 100 100">
    <linearGradient id="ground" x2="1" y2="1">
      <stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/>
    </linearGradient>
    <rect width="100" height="100" rx="${rounded ? 28 : 0}" fill="url(#ground)"/>
    ${await svgImage(emoji, 14, 14, 72, 72)}
  </svg>`;
  const picture = sharp(Buffer.from(svg));
  return (path.endsWith('.png') ? picture.png() : picture.webp({ quality: 85 })).toBuffer();
}
