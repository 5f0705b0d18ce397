import { expect, it } from 'vitest';
import { atLeast } from './at-least';
import { chainPages, type Page, type Paged } from './pages';
import { just, type Source } from './source';

function pages([items = [], ...rest]: number[][]): Source<Page<number>> {
  return just({ items, next: rest.length ? { key: String(rest), source: pages(rest) } : null });
}

it('reads on until it has enough, and no further', () => {
  const heard: Paged<number>[] = [];
  const list = atLeast(3, chainPages(pages([[1], [], [2, 3, 4], [5], [6]])));
  list((paged) => heard.push(paged), expect.unreachable);
  expect(heard.map(({ items }) => items)).toEqual([[1, 2, 3, 4]]);

  heard[0].showMore?.();
  expect(heard.at(-1)).toEqual({ items: [1, 2, 3, 4, 5, 6], showMore: null, loadingMore: false });
});
