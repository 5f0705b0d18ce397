import sharp, { type OutputInfo } from 'sharp';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import type { PictureSize } from '../../domain/pictures/picture-address';
import { Refusal } from '../../domain/refusal';

/** The longer side in pixels, and the most bytes. */
const SIZES: Record<PictureSize, { side: number; bytes: number }> = {
  large: { side: 1_280, bytes: 300_000 },
  small: { side: 640, bytes: 50_000 },
  tiny: { side: 160, bytes: 10_000 },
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

const refuse = (reason: 'notAPicture' | 'damagedPicture') => (): never => {
  throw new Refusal('invalid-input', phrase(`refusals.${reason}`));
};

async function mustBePicture(file: Buffer): Promise<void> {
  if (file.length === 0) refuse('notAPicture')();
  const header = sharp(file, { limitInputPixels: false }).metadata();
  const { width, height } = await header.catch(refuse('notAPicture'));
  if (width * height <= LIMITS.picturePixels) return;
  const megapixels = LIMITS.picturePixels / 1e6;
  throw new Refusal(
    'body-too-large',
    phrase('refusals.tooManyPixels', { megapixels, width, height }),
  );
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
      .jpeg({ quality: 76, mozjpeg: true })
      .toBuffer();
    if (jpeg.length <= SIZES[size].bytes) return jpeg;
  }
}

/** The last decoding to have begun. They take turns, as the worst needs half an instance's memory. */
let decoding: Promise<unknown> = Promise.resolve();

/** An upload in each size. Throws a Refusal unless it is a picture within the limits. */
export async function encodePicture(file: Buffer): Promise<Record<PictureSize, Buffer>> {
  await mustBePicture(file);
  const decoded = decoding.then(() => decode(file));
  decoding = decoded.then(Boolean, Boolean);
  const pixels = await decoded;
  return {
    large: await encode(pixels, 'large'),
    small: await encode(pixels, 'small'),
    tiny: await encode(pixels, 'tiny'),
  };
}
