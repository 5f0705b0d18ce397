import { afterEach, expect, it, vi } from 'vitest';
import type { City } from '@domain/cities/city';
import { zoneFor } from './city-zone';
import { newDraft } from './group-draft';
import { lastCity, setLastCity } from './last-city';

const PARIS: City = {
  id: '2988507',
  name: 'Paris',
  region: 'Île-de-France',
  country: 'FR',
  lat: 48.85,
  lng: 2.35,
  timeZone: 'Europe/Paris',
};
const OWN = 'America/Denver';

afterEach(() => vi.unstubAllGlobals());

it('starts a new group in the last city and its zone, unless a club may have one', () => {
  expect(newDraft(OWN, '', null)).toMatchObject({ cityId: null, timeZone: OWN });
  expect(newDraft(OWN, '', PARIS)).toMatchObject({ cityId: PARIS.id, timeZone: 'Europe/Paris' });
  expect(newDraft(OWN, 'go-club', PARIS)).toMatchObject({ cityId: null, timeZone: OWN });
});

it('gives a new group the zone of its city, and takes it back with the city', () => {
  expect(zoneFor(newDraft(OWN, '', null), PARIS, OWN)).toBe('Europe/Paris');
  const inParis = newDraft(OWN, '', PARIS);
  expect(zoneFor(inParis, null, OWN)).toBe(OWN);
  expect(zoneFor({ ...inParis, meetingType: 'online' }, PARIS, OWN)).toBe(OWN);
  expect(zoneFor(inParis, undefined, OWN)).toBe('Europe/Paris');
  expect(zoneFor(inParis, { ...PARIS, timeZone: 'Mars/Olympus' }, OWN)).toBe('Europe/Paris');
});

it('leaves alone a zone that was chosen', () => {
  const chosen = { meetingType: 'location', timeZone: 'UTC', zoneFollowsCity: false } as const;
  expect([zoneFor(chosen, PARIS, OWN), zoneFor(chosen, null, OWN)]).toEqual(['UTC', 'UTC']);
});

it('remembers a city, and does without storage that is spoiled or refused', () => {
  let stored: string | null = null;
  vi.stubGlobal('localStorage', {
    getItem: () => stored,
    setItem: (_: string, value: string) => (stored = value),
    removeItem: () => (stored = null),
  });
  setLastCity(PARIS);
  expect(lastCity()).toEqual(PARIS);
  setLastCity(null);
  expect(lastCity()).toBeNull();
  for (stored of ['{', '{"id":"1"}']) expect(lastCity()).toBeNull();

  vi.stubGlobal('localStorage', undefined);
  setLastCity(PARIS);
  expect(lastCity()).toBeNull();
});
