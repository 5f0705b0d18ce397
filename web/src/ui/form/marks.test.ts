import { expect, it } from 'vitest';
import { markUp, type Mark } from './marks';

/** The selection stands between ‹ and ›. */
function press(mark: Mark, shown: string): string {
  const text = shown.replace(/[‹›]/g, '');
  const edit = markUp(mark, text, [shown.indexOf('‹'), shown.indexOf('›') - 1], 'sample');
  const after = text.slice(0, edit.range[0]) + edit.insert + text.slice(edit.range[1]);
  const [start, end] = edit.select;
  return `${after.slice(0, start)}‹${after.slice(start, end)}›${after.slice(end)}`;
}

it.each<[Mark, string, string]>([
  ['bold', 'Bring ‹ink ›too', 'Bring **‹ink›** too'],
  ['bold', 'Bring **‹ink›** too', 'Bring ‹ink› too'],
  ['bold', '‹**ink**›', '‹ink›'],
  ['bold', '‹Bring\n\n- **ink**\n- a pen›', '‹**Bring**\n\n- **ink**\n- **a pen**›'],
  ['bold', '‹›', '**‹sample›**'],
  ['list', 'Bring:\ni‹nk\n\npa›per\nThanks', 'Bring:\n- ink\n\n- paper‹›\nThanks'],
  ['list', '‹- ink\n- paper\n›Thanks', 'ink\npaper‹›\nThanks'],
  ['list', '‹›\nThanks', '- ‹sample›\nThanks'],
  ['link', 'See ‹the map›.', 'See [the map](‹https://›).'],
  ['link', '‹https://example.org›', '[‹sample›](https://example.org)'],
])('%s turns %j into %j', (mark, before, after) => {
  expect(press(mark, before)).toBe(after);
});
