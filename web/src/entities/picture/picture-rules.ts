import { phrase, type Phrase } from '@domain/language/phrase';

/** Of a file to crop. Only the cropped part is sent, so these are above the server's limits. */
const MOST = { megabytes: 50, megapixels: 110 };

/** A little above the largest size that the server keeps. */
const LONGEST_SIDE = 1_600;

export type PictureKind = 'cover' | 'club' | 'face';

/** A cover is shown both square and at 16:9, and each of those keeps three quarters of 4:3. */
export const ASPECTS: Record<PictureKind, number> = { cover: 4 / 3, club: 1, face: 1 };

interface Size {
  width: number;
  height: number;
}

type ChosenFile = Pick<File, 'name' | 'type' | 'size'>;

/** Some systems give such files no type. */
const isOfFormat = ({ name, type }: ChosenFile, ...formats: string[]) =>
  formats.some((one) => type.startsWith(`image/${one}`) || name.toLowerCase().endsWith(`.${one}`));

/** Why a file is not worth opening. */
export function faultOfFile(file: ChosenFile): Phrase | null {
  const { megabytes } = MOST;
  if (isOfFormat(file, 'svg')) return phrase('picture.faults.svg');
  if (/^(video|audio|text)\/|\/pdf$/.test(file.type)) return phrase('picture.faults.notAPicture');
  return file.size > megabytes * 2 ** 20 ? phrase('picture.faults.tooLarge', { megabytes }) : null;
}

/** Why the browser could not open a file. */
export function whyUnreadable(file: ChosenFile): Phrase {
  return phrase(
    isOfFormat(file, 'heic', 'heif') ? 'picture.faults.heic' : 'picture.faults.notAPicture',
  );
}

export function faultOfSize({ width, height }: Size): Phrase | null {
  const { megapixels } = MOST;
  const fits = width * height <= megapixels * 1e6;
  return fits ? null : phrase('picture.faults.tooManyPixels', { megapixels });
}

/** The size at which a cropped part is sent. It is never enlarged. */
export function sizeToSend({ width, height }: Size): Size {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height) };
}
