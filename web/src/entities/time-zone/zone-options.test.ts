import { expect, it } from 'vitest';
import { findZones, zoneOptions } from './zone-options';

const zones = zoneOptions('Europe/Kiev');

it.for([
  ['Kyiv', 'Europe/Kyiv'],
  ['kiev', 'Europe/Kyiv'],
  ['kolk', 'Asia/Kolkata'],
  ['ho chi minh', 'Asia/Ho_Chi_Minh'],
  ['Nuuk', 'America/Nuuk'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['America/New_York', 'America/New_York'],
  ['utc', 'UTC'],
] as const)('typing %s finds %s alone', ([typed, zone]) => {
  expect(findZones(zones, typed)).toEqual([zone]);
});

it('puts the city that was typed before those that only contain it', () => {
  expect(findZones(zones, 'ko')[0]).toBe('Asia/Kolkata');
  expect(findZones(zones, 'oral')).toEqual(['Asia/Oral', 'America/Atikokan']);
});
