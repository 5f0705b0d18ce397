import { expect, it } from 'vitest';
import { faultOfFile, faultOfSize, sizeToSend, whyUnreadable } from './picture-rules';

const file = (name: string, type: string, megabytes = 4) => ({
  name,
  type,
  size: megabytes * 2 ** 20,
});

it.each([
  [file('park.jpg', 'image/jpeg', 50), undefined],
  [file('not.svg.png', 'image/png'), undefined],
  [file('IMG_1.HEIC', ''), undefined],
  [file('logo', 'image/svg+xml'), 'picture.faults.svg'],
  [file('logo.SVG', ''), 'picture.faults.svg'],
  [file('film.mov', 'video/quicktime', 900), 'picture.faults.notAPicture'],
  [file('scan.png', 'image/png', 51), 'picture.faults.tooLarge'],
])('judges %o before opening it', (chosen, fault) => {
  expect(faultOfFile(chosen)?.id).toBe(fault);
});

it('blames HEIC only for a HEIC file', () => {
  expect(whyUnreadable(file('IMG_1.HEIC', '')).id).toBe('picture.faults.heic');
  expect(whyUnreadable(file('photo', 'image/heif')).id).toBe('picture.faults.heic');
  expect(whyUnreadable(file('heic.jpg', 'image/jpeg')).id).toBe('picture.faults.notAPicture');
});

it('takes a 48-megapixel photo and sends it small, but enlarges nothing', () => {
  expect(faultOfSize({ width: 8064, height: 6048 })).toBeNull();
  expect(faultOfSize({ width: 20_000, height: 20_000 })).not.toBeNull();
  expect(sizeToSend({ width: 8064, height: 6048 })).toEqual({ width: 1600, height: 1200 });
  expect(sizeToSend({ width: 300, height: 300 })).toEqual({ width: 300, height: 300 });
  expect(sizeToSend({ width: 1, height: 0 })).toEqual({ width: 1, height: 1 });
});
