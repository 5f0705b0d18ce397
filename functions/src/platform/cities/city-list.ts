import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { City, Point } from '../../domain/cities/city';

/** What the build writes to functions/data/cities.json. The largest cities come first. */
export interface CityFile {
  regions: (Pick<City, 'region' | 'country'> & { words: string[] })[];
  zones: string[];
  cities: [
    id: number,
    name: string,
    words: string,
    region: number,
    zone: number,
    lat: number,
    lng: number,
    population: number,
  ][];
}

export interface ListedCity extends Point {
  id: number;
  name: string;
  /** The `cityWords` of each of its names, with spaces between words and | between names. */
  words: string;
  region: CityFile['regions'][number];
  timeZone: string;
  population: number;
}

let loaded: ListedCity[] | undefined;

/** Read on first use, so that no function starts the slower for it. */
export function cityList(): ListedCity[] {
  if (loaded) return loaded;
  const path = createRequire(import.meta.url).resolve('#cities');
  const { regions, zones, cities } = JSON.parse(readFileSync(path, 'utf8')) as CityFile;
  const nowhere = { region: '', country: '', words: [] };
  return (loaded = cities.map(([id, name, words, region, zone, lat, lng, population]) => ({
    id,
    name,
    words,
    region: regions[region] ?? nowhere,
    timeZone: zones[zone] ?? 'UTC',
    lat,
    lng,
    population,
  })));
}
