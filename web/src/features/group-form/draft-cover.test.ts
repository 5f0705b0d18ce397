import { expect, it } from 'vitest';
import { coverAfter, withCover } from './draft-cover';
import { blankDraft } from './group-draft';

it('gives a new group or a copy a cover of its category, unless it has one', () => {
  const draft = { ...blankDraft('UTC'), category: 'Fishing' };
  expect(withCover(draft).cover).toMatch(/^fishing-[1-6]$/);
  expect(withCover({ ...draft, cover: 'reading-2' }).cover).toBe('reading-2');
  expect(withCover(blankDraft('UTC')).cover).toBe('');
});

it('changes the cover with the category, unless it was borrowed from another', () => {
  expect(coverAfter('', '', 'Cooking')).toMatch(/^cooking-/);
  expect(coverAfter('fishing-3', 'Fishing', 'Cooking')).toBe('cooking-3');
  expect(coverAfter('reading-2', 'Fishing', 'Cooking')).toBe('reading-2');
  expect(coverAfter('reading-2', '', 'Cooking')).toBe('reading-2');
});
