import { expect, it } from 'vitest';
import { nameMatches } from './name-matches';

it('finds a name as it is typed at a door', () => {
  for (const typed of ['', ' jorg ', 'ÉMILE jö'])
    expect(nameMatches('Jörg Emile', typed)).toBe(true);
  expect(nameMatches('Søren O’Brien', "soren o'b")).toBe(true);
  expect(nameMatches('Jörg Emile', 'jorg x')).toBe(false);
});
