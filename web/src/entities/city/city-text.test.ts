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
  const [first, second] = [city('São Paulo', 'BR'), city('São Paulo de Olivença', 'BR')];
  expect(cityMeant('sao paulo', [first, second])).toBe(first);
  expect(cityMeant('Sao Paulo, Brazil', [first, second])).toBe(first);
  expect(cityMeant('sao pa', [first, second])).toBeUndefined();
  expect(cityMeant('sao paulo de o', [second])).toBe(second);
  expect(cityMeant('xyzzy', [])).toBeUndefined();
});
