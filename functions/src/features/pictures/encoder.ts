// A program of its own, which encode-picture.ts runs for each upload.
import sharp, { type OutputInfo } from 'sharp';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import type { PictureSize } from '../../domain/pictures/picture-address';
import { Refusal } from '../../domain/refusal';
import type { Encoded } from './encode-picture';

/** The longer side in pixels, and the most bytes. */
const SIZES: Record<PictureSize, { side: number; bytes: number; quality: number }> = {
  large: { side: 1_280, bytes: 300_000, quality: 76 },
  // A group's first paint waits for this one, and dense screens hide its coarseness.
  small: { side: 640, bytes: 30_000, quality: 55 },
  tiny: { side: 160, bytes: 10_000, quality: 76 },
};

// No other decoder ever sees an upload, least of all that for SVG.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['Jpeg', 'Png', 'Webp', 'Nsgif'].map((name) => `VipsForeignLoad${name}Buffer`),
});
sharp.cache(false);
sharp.concurrency(1);

const within = (side: number) =>
  ({ width: side, height: side, fit: 'inside', withoutEnlargement: true }) as const;

const refuse = (reason: 'emptyFile' | 'notAPicture' | 'damagedPicture') => (): never => {
  throw new Refusal('invalid-input', phrase(`refusals.${reason}`));
};

async function mustBePicture(file: Buffer): Promise<void> {
  if (file.length === 0) refuse('emptyFile')();
  const header = sharp(file, { limitInputPixels: false }).metadata();
  const { width, height, isProgressive } = await header.catch(refuse('notAPicture'));
  const pixels = isProgressive ? LIMITS.progressivePixels : LIMITS.picturePixels;
  const side = LIMITS.pictureSide;
  if (width * height <= pixels && Math.max(width, height) <= side) return;
  const values = { megapixels: pixels / 1e6, side, width, height };
  const kind = isProgressive ? 'progressive' : 'ordinary';
  throw new Refusal('body-too-large', phrase(`refusals.tooManyPixels.${kind}`, values));
}

interface Pixels {
  data: Buffer;
  info: OutputInfo;
}

/** Bare pixels carry nothing else of the file: no place, no camera and no date. */
function decode(file: Buffer): Promise<Pixels> {
  // By default it would also refuse the harmless quirks of some phones' files.
  return sharp(file, { failOn: 'error' })
    .autoOrient()
    .resize(within(SIZES.large.side))
    .flatten({ background: '#fff' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true })
    .catch(refuse('damagedPicture'));
}

/** JPEG, because every chat and mail program shows it. A busy picture shrinks until it fits. */
async function encode({ data, info }: Pixels, size: PictureSize): Promise<Buffer> {
  for (let { side } = SIZES[size]; ; side = Math.floor(side * 0.85)) {
    const jpeg = await sharp(data, { raw: info })
      .resize(within(side))
      .jpeg({ quality: SIZES[size].quality, mozjpeg: true })
      .toBuffer();
    if (jpeg.length <= SIZES[size].bytes) return jpeg;
  }
}

async function encodeAll(file: Buffer): Promise<Encoded> {
  try {
    await mustBePicture(file);
    const pixels = await decode(file);
    const [large, small, tiny] = await Promise.all([
      encode(pixels, 'large'),
      encode(pixels, 'small'),
      encode(pixels, 'tiny'),
    ]);
    return { sizes: { large, small, tiny } };
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, reason: error.reason };
    throw error;
  }
}

process.once('message', (file: Buffer) => {
  void encodeAll(file).then((encoded) => process.send?.(encoded));
});
