// The operator's logo, in each form that the site shows it in. An SVG is drawn and never served.
import { existsSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';
import type { Site } from '../../functions/src/domain/site';
import { ICON_PATH, LOGO, type Logo } from '../../functions/src/domain/site-settings/logo';
import { inRoot } from '../lib/folders';
import { Problem } from '../lib/problem';
import { TOUCH_ICON_PATH } from './badges';
import { svgImage } from './svg-image';

type LogoFiles = Pick<Site, 'logo' | 'logoDark' | 'icon'>;

/** A PNG without its transparent margins. */
export interface Picture {
  png: Buffer;
  /** Its width over its height. */
  ratio: number;
  isOpaque: boolean;
}

const WORKING_SIZE = 800;
const WIDE_FROM = 2;
const IN_HEADER = { height: 36, mostWidth: 200 };
/** Pixels of a file to one of CSS, for the sharpest phones. */
const DENSITY = 3;

const alphaOf = (png: Buffer) => sharp(png).extractChannel('alpha').raw().toBuffer();

async function trimmed(path: string): Promise<Picture> {
  const sized = await sharp(path)
    .resize(WORKING_SIZE, WORKING_SIZE, { fit: 'inside' })
    .ensureAlpha()
    .png()
    .toBuffer();
  if (!(await alphaOf(sized)).some(Boolean)) throw new Error('it shows nothing');
  const { data, info } = await sharp(sized)
    .trim({ background: '#0000', threshold: 1 })
    .toBuffer({ resolveWithObject: true });
  const isOpaque = (await alphaOf(data)).every((alpha) => alpha > 250);
  return { png: data, ratio: info.width / info.height, isOpaque };
}

/** The picture that this key of site.json names, if it names one. */
export async function readPicture(site: LogoFiles, key: keyof LogoFiles): Promise<Picture | null> {
  const file = site[key];
  if (!file) return null;
  const path = inRoot('functions', file);
  const fault = (cause: string) =>
    new Problem(`"${key}" in functions/site.json names ${file}, ${cause}.`);
  if (!existsSync(path)) throw fault('which is not in functions/');
  return trimmed(path).catch((error: unknown) => {
    throw fault(`which is no usable picture: ${error instanceof Error ? error.message : ''}`);
  });
}

function shownAs({ ratio }: Picture): Logo {
  const width = Math.round(Math.min(IN_HEADER.mostWidth, IN_HEADER.height * ratio));
  return {
    ...LOGO,
    light: '/art/logo-light.webp',
    dark: '/art/logo-dark.webp',
    width,
    height: Math.min(IN_HEADER.height, Math.round(width / ratio)),
    isWide: ratio >= WIDE_FROM,
  };
}

export async function measureLogo(site: LogoFiles): Promise<Logo> {
  const logo = await readPicture(site, 'logo');
  return logo ? shownAs(logo) : LOGO;
}

const fitted = ({ png }: Picture, width: number, height: number) =>
  sharp(png).resize(width, height, { fit: 'contain', background: '#0000' });

/** On white, so that dark lettering can be read on a dark page. One with its own ground needs none. */
async function onPlate(picture: Picture, width: number, height: number, corner = 0.22) {
  if (picture.isOpaque) return fitted(picture, width, height);
  const [side, top] = [height * (width > height ? 0.2 : 0.1), height * 0.1];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" rx="${Math.min(width, height) * corner}" fill="#fff"/>
    ${await svgImage(picture.png, side, top, Math.max(1, width - 2 * side), height - 2 * top)}
  </svg>`;
  return sharp(Buffer.from(svg));
}

/** Each file by its address on the site. There is none unless the operator has a logo or an icon. */
export async function drawLogos(site: LogoFiles): Promise<Map<string, Buffer>> {
  const logo = await readPicture(site, 'logo');
  const forDark = await readPicture(site, 'logoDark');
  const icon = (await readPicture(site, 'icon')) ?? logo;
  const drawn = new Map<string, Sharp>();
  if (icon) {
    drawn.set(ICON_PATH, await onPlate(icon, 96, 96));
    drawn.set(LOGO.anywhere, await onPlate(icon, 96, 96));
    // A phone rounds the corners itself, and fills what is transparent with black.
    drawn.set(TOUCH_ICON_PATH, (await onPlate(icon, 180, 180, 0)).flatten({ background: '#fff' }));
  }
  if (logo) {
    const shown = shownAs(logo);
    const size = [shown.width * DENSITY, shown.height * DENSITY] as const;
    drawn.set(shown.light, fitted(logo, ...size));
    drawn.set(shown.dark, forDark ? fitted(forDark, ...size) : await onPlate(logo, ...size));
    drawn.set(shown.anywhere, await onPlate(logo, ...size));
  }
  const files = new Map<string, Buffer>();
  for (const [path, image] of drawn) {
    const encoded = path.endsWith('.png') ? image.png() : image.webp({ lossless: true });
    files.set(path, await encoded.toBuffer());
  }
  return files;
}
