import { expect, it } from 'vitest';
import { directionsUrl } from './directions';

it.for([
  ['Riverside Park', '', 'Riverside Park'],
  ['Riverside Park', 'London', 'Riverside Park, London'],
  ['Victoria Park, london E9 7BT', 'London', 'Victoria Park, london E9 7BT'],
  ['Kunsthaus Zurich', 'Zürich', 'Kunsthaus Zurich'],
  ['Reading room, Central Library', 'Reading', 'Reading room, Central Library, Reading'],
  ['Café, The Old Baths', 'Bath', 'Café, The Old Baths, Bath'],
] as const)('leads to %s in "%s"', ([location, cityName, destination]) => {
  const { searchParams } = new URL(directionsUrl({ location, cityName }));
  expect(searchParams.get('destination')).toBe(destination);
});
