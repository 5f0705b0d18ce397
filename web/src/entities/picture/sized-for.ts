import { inSize } from '@domain/pictures/picture-address';

/** The tiny size has two pixels for each of this many. */
const TINY_UP_TO = 80;

/** The address to load for a face or a club's picture that is drawn so many pixels wide. */
export function sizedFor(url: string, pixels: number): string {
  return inSize(url, pixels <= TINY_UP_TO ? 'tiny' : 'small');
}
