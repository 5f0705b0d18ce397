import { formatHex } from 'culori';
import sharp from 'sharp';
import { TONES, type Tones } from '../../functions/src/domain/site-settings/tones';
import { svgImage } from './svg-image';

/** The size that chats and social sites show a link's picture at. */
const [WIDTH, HEIGHT] = [1200, 630];

/** Centre, size and turn of each. The lead is in the middle, where a square crop keeps it. */
const SPOTS = [
  [50, 50, 58, -6],
  [25, 62, 34, -14],
  [75, 40, 36, 12],
  [12, 28, 22, 10],
  [88, 74, 24, -10],
] as const;

export interface Ground {
  hue: number;
  tones?: Tones;
}

/** What stands on the site's own cover. */
export const SAMPLER: readonly string[] = ['🪁', '🎨', '🎲', '📷', '📚'];

function onGround({ hue, tones = TONES.light }: Ground, content: string): Promise<Buffer> {
  const colour = (tone: string, turn: number) => formatHex(`oklch(${tone} ${hue + turn})`) ?? '';
  const glow = colour(tones.glow, 15);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <linearGradient id="ground" x2="1" y2="1">
      <stop stop-color="${colour(tones.ground, -14)}"/>
      <stop offset="1" stop-color="${colour(tones.ground, 22)}"/>
    </linearGradient>
    <radialGradient id="glow">
      <stop stop-color="${glow}"/><stop offset="1" stop-color="${glow}" stop-opacity="0"/>
    </radialGradient>
    <filter id="shadow" x="-20%" y="-20%" width="140%" height="150%" color-interpolation-filters="sRGB">
      <feDropShadow dx="0" dy="16" stdDeviation="16" flood-color="#1e0a32" flood-opacity="0.22"/>
    </filter>
    <rect width="100%" height="100%" fill="url(#ground)"/>
    <circle cx="50%" cy="50%" r="406" fill="url(#glow)"/>
    <g filter="url(#shadow)">${content}</g>
  </svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 82 }).toBuffer();
}

/** A picture for link previews and mail: these emoji on a coloured ground. */
export async function drawCover(ground: Ground, emoji: Buffer[]): Promise<Buffer> {
  const pictures = SPOTS.map(async ([x, y, percent, turn], index) => {
    const picture = emoji[index];
    if (!picture) return '';
    const size = (HEIGHT * percent) / 100;
    const place = `translate(${(WIDTH * x) / 100} ${(HEIGHT * y) / 100}) rotate(${turn})`;
    return `<g transform="${place}">${await svgImage(picture, -size / 2, -size / 2, size, size)}</g>`;
  });
  return onGround(ground, (await Promise.all(pictures)).join(''));
}

/** The same with a logo on a white card, which both a square crop and a mail's low one keep whole. */
export async function drawLogoCover(ground: Ground, logo: Buffer, ratio: number): Promise<Buffer> {
  const width = Math.min(500, 240 * ratio);
  const height = width / ratio;
  const [x, y, margin] = [(WIDTH - width) / 2, (HEIGHT - height) / 2, 48];
  const card = `<rect x="${x - margin}" y="${y - margin}" width="${width + 2 * margin}"
    height="${height + 2 * margin}" rx="44" fill="#fff"/>`;
  return onGround(ground, card + (await svgImage(logo, x, y, width, height)));
}
