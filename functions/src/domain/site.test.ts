import { expect, test } from 'vitest';
import { categorySlug } from './groups/category-slug';
import { parseSite } from './site';

const FIRST_RELEASE = {
  name: 'Pastime',
  url: null,
  region: 'us-central1',
  defaultTimeZone: 'UTC',
  heroPhotos: [],
  socialLinks: [],
};

const parse = (changes: object) => parseSite({ ...FIRST_RELEASE, ...changes });

test('a file without the optional keys gives the usual site', () => {
  expect(parse({})).toEqual({
    ...FIRST_RELEASE,
    categories: [],
    languages: ['en', 'de', 'es'],
    testimonials: true,
    shortestName: 5,
    longestPassword: 16,
  });
});

test.for([[[]], [['fr']], [['de', 'de']], ['de']])(
  '%j will not do as the languages',
  ([languages]) => {
    expect(() => parse({ languages })).toThrow(
      /one or more of "en", "de", "es", each once.*languages/s,
    );
  },
);

test('settings are read as people type them', () => {
  const site = parse({
    logo: './Our Logo.PNG',
    accent: ' #0A5 ',
    imprint: ['The Council', '', '1 High Street '],
    categories: [' Bu\u0308cher  & Tee', { name: 'French', emoji: '🇫🇷, 🗣️', hue: 250 }],
  });
  expect(site).toMatchObject({
    logo: 'Our Logo.PNG',
    accent: '#0A5',
    imprint: 'The Council\n\n1 High Street',
    categories: [{ name: 'Bücher & Tee' }, { name: 'French', hue: 250 }],
  });
  expect(new Set(site.categories[1]?.emoji.slice(0, 4))).toEqual(new Set(['🇫🇷', '🗣️']));
});

test('a category without a hue gets one by its name, and never violet', () => {
  const names = Array.from({ length: 300 }, (_, index) => `Class ${index}`);
  const huesOf = (categories: string[]) => parse({ categories }).categories.map(({ hue }) => hue);
  const hues = huesOf(names);
  expect(huesOf([...names].reverse()).reverse()).toEqual(hues);
  expect(new Set(hues).size).toBeGreaterThan(100);
  expect(hues.filter((hue) => hue < 10 || hue > 240)).toEqual([]);
});

test.each([
  [{ accent: 'green' }, /hex colour.*at accent/s],
  [{ accent: '#0b7a5380' }, /hex colour.*at accent/s],
  [{ logo: 'logo.gif' }, /\.svg or \.png.*at logo/s],
  [{ icon: '../icon.png' }, /beside site\.json.*at icon/s],
  [{ logoDark: 'dark.svg' }, /"logo" too.*at logoDark/s],
  [{ imprint: 7 }, /list of its lines.*at imprint/s],
  [{ testimonials: 'false' }, /without quotes.*at testimonials/s],
  [{ shortestName: 0 }, /from 1 to 120.*at shortestName/s],
  [{ longestPassword: 7 }, /from 8 to 4096.*at longestPassword/s],
  [{ categories: 'Hiking' }, /Give a list.*at categories/s],
  [{ categories: [7] }, /a name, or an object.*at categories\[0\]/s],
  [{ categories: ['movies & tv'] }, /repeats the category "Movies & TV".*categories\[0\]/s],
  [{ categories: ['Sci-Fi', 'Sci Fi'] }, /repeats the category "Sci-Fi".*categories\[1\]/s],
  [{ categories: ['..'] }, /a letter or a digit.*categories\[0\]\.name/s],
  [{ categories: ['Site'] }, /own cover.*categories\[0\]\.name/s],
  [{ categories: [{ name: 'Hiking', emoji: ':boot:' }] }, /1 to 5 emoji.*\[0\]\.emoji/s],
  [{ categories: [{ name: 'Hiking', hue: 'green' }] }, /0 to 360.*\[0\]\.hue/s],
  [{ categories: [{ name: 'Hiking', colour: 1 }] }, /no key "colour".*categories\[0\]/s],
  [{ acent: '#000' }, /no key "acent"/],
  [{ name: ' ' }, /Give the site a name.*at name/s],
  [{ region: ' ' }, /Give a region.*at region/s],
  [{ socialLinks: [{ name: ' ', url: 'https://example.org' }] }, /a name.*socialLinks\[0\]/s],
  [{ name: undefined }, /missing.*at name/s],
])('%o is refused with its key and the cause', (changes, message) => {
  expect(() => parse(changes)).toThrow(message);
});

test('every name has a slug of its own that suits an address, and stored ones stay', () => {
  const slugs = ['C#', 'C++', 'Bücher', 'Bächer', '囲碁', '将棋', 'A/B', "A'B"].map(categorySlug);
  expect(new Set(slugs).size).toBe(slugs.length);
  expect(slugs.join('')).toMatch(/^[\w-]+$/);
  expect(['Movies & TV', 'Bücher'].map(categorySlug)).toEqual(['movies-tv', 'b70cher']);
});
