// The operator's logo, in each form that the site shows it in. An SVG is drawn and never served.
import { existsSync } from 'node:fs';
import sharp, { type Region, type Sharp } from 'sharp';
import type { Site } from '../../functions/src/domain/site';
import { ICON_PATH, LOGO, type Logo } from '../../functions/src/domain/site-settings/logo';
import { inRoot } from '../lib/folders';
import { Problem } from '../lib/problem';
import { TOUCH_ICON_PATH } from './badges';
import { svgImage } from './svg-image';

type LogoFiles = Pick<Site, 'logo' | 'logoDark' | 'icon'>;

/** A PNG without its empty margins. */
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
/** Colours whose channels differ by less than this, of 255, count as one. */
const ALIKE = 24;

const alphaOf = (png: Buffer) => sharp(png).extractChannel('alpha').raw().toBuffer();

const isOpaque = async (png: Buffer) => (await alphaOf(png)).every((alpha) => alpha > 250);

const isWhite = (channel: number) => channel > 255 - ALIKE;

/** Where the picture differs from its top left corner, or from this colour. */
async function contentOf(png: Buffer, ground?: string): Promise<Region> {
  const { info } = await sharp(png)
    .trim({ ...(ground && { background: ground }), threshold: ALIKE, lineArt: true })
    .toBuffer({ resolveWithObject: true });
  const { trimOffsetLeft = 0, trimOffsetTop = 0, width, height } = info;
  return { left: Math.abs(trimOffsetLeft), top: Math.abs(trimOffsetTop), width, height };
}

/** Leaves a rim of it, or the lettering would touch the edge of its ground. */
async function withoutBorder(png: Buffer): Promise<Buffer> {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const content = await contentOf(png);
  const isWordmark =
    content.left > 0 && content.top > 0 && content.width / content.height >= WIDE_FROM;
  // A coloured tile around a mark is part of the logo.
  if (!data.subarray(0, 3).every(isWhite) && !isWordmark) return png;

  const rim = Math.round(Math.min(content.width, content.height) * 0.12);
  const [left, top] = [Math.max(0, content.left - rim), Math.max(0, content.top - rim)];
  const width = Math.min(info.width, content.left + content.width + rim) - left;
  const height = Math.min(info.height, content.top + content.height + rim) - top;
  return sharp(png).extract({ left, top, width, height }).toBuffer();
}

async function trimmed(path: string, keepsBorder: boolean): Promise<Picture> {
  const sized = await sharp(path)
    .resize(WORKING_SIZE, WORKING_SIZE, { fit: 'inside' })
    .ensureAlpha()
    .png()
    .toBuffer();
  if (!(await alphaOf(sized)).some(Boolean)) throw new Error('it shows nothing');
  const png =
    !keepsBorder && (await isOpaque(sized))
      ? await withoutBorder(sized)
      : await sharp(sized).trim({ background: '#0000', threshold: 1 }).toBuffer();
  const { width, height } = await sharp(png).metadata();
  return { png, ratio: width / height, isOpaque: await isOpaque(png) };
}

/** All of it is white, or most of its extent is, as with white lettering beside a coloured mark. */
async function isLostOnWhite({ png }: Picture): Promise<boolean> {
  const onWhite = await sharp(png).flatten({ background: '#fff' }).toBuffer();
  if ((await sharp(onWhite).raw().toBuffer()).every(isWhite)) return true;
  const alpha = await alphaOf(png);
  // A white disc or card is a ground, and what is on it can be seen.
  if (alpha.filter((one) => one > 127).length > alpha.length * 0.75) return false;
  const seen = await contentOf(onWhite, '#fff');
  return seen.width * seen.height < alpha.length / 2;
}

/** The picture that this key of site.json names, if it names one. */
export async function readPicture(site: LogoFiles, key: keyof LogoFiles): Promise<Picture | null> {
  const file = site[key];
  if (!file) return null;
  const path = inRoot('functions', file);
  const fault = (cause: string) =>
    new Problem(`"${key}" in functions/site.json names ${file}, ${cause}.`);
  if (!existsSync(path)) throw fault('which is not in functions/');
  // An icon's border keeps it square.
  const picture = await trimmed(path, key === 'icon').catch((error: unknown) => {
    throw fault(`which is no usable picture: ${error instanceof Error ? error.message : ''}`);
  });
  if (key === 'logoDark' || !(await isLostOnWhite(picture))) return picture;
  throw fault(
    key === 'logo'
      ? 'which is too pale to be seen on the light theme and in mail. Give it as "logoDark", and a darker one as "logo"'
      : 'which is too pale to be seen on white. Give a darker one, or one with a ground of its own',
  );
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
