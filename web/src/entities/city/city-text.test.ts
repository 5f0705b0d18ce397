import { expect, it } from 'vitest';
import type { City } from '@domain/cities/city';
import { cityLabel, cityMeant, cityRegion } from './city-text';

const city = (name: string, country: string, region = ''): City => ({
  id: name + country,
  name,
  region,
  country,
  lat: 0,
  lng: 0,
  timeZone: 'UTC',
});

it('names a city with its country, and its region if it has one', () => {
  const paris = city('Paris', 'FR', 'Île-de-France');
  expect(cityLabel(paris, 'en')).toBe('Paris, France');
  expect(cityRegion(paris, 'en')).toBe('Île-de-France, France');
  expect(cityRegion(city('Monaco', 'MC'), 'en')).toBe('Monaco');
});

it('takes a text for a city only if it leaves little doubt', () => {
  const abroad = { ...city('Newcastle', 'ZA'), timeZone: 'Africa/Johannesburg' };
  const home = { ...city('Newcastle upon Tyne', 'GB'), timeZone: 'Europe/London' };
  const meant = (text: string, ...found: City[]) => cityMeant(text, found, 'Europe/London');
  expect(meant('newcastle', abroad, home)).toBeUndefined();
  expect(meant('newcastle', home, abroad)).toBe(home);
  expect(meant('newc', home, abroad)).toBeUndefined();
  expect(meant('newcastle upon', home)).toBe(home);
  expect(meant('NEWCASTLE', abroad, city('Newcastleton', 'GB'))).toBe(abroad);
  expect(meant('xyzzy')).toBeUndefined();
});
