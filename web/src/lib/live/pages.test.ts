import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chainPages, type Page, type Paged } from './pages';
import type { Source } from './source';

const PAGE_SIZE = 3;

/** A sorted collection of numbers whose listeners hear of changes only when told to. */
function collection(initial: number[]) {
  const rows = new Set(initial);
  const listeners = new Set<() => void>();
  const sorted = () => [...rows].sort((a, b) => a - b);

  function pageAfter(cursor: number): Source<Page<number>> {
    return (emit) => {
      const report = () => {
        const rest = sorted().filter((row) => row > cursor);
        const items = rest.slice(0, PAGE_SIZE);
        const last = Math.max(...items);
        const more = rest.length > PAGE_SIZE;
        emit({ items, next: more ? { key: String(last), source: pageAfter(last) } : null });
      };
      listeners.add(report);
      return () => listeners.delete(report);
    };
  }

  // Iterating a Set also visits the listeners that open meanwhile.
  const flush = () => listeners.forEach((report) => report());
  return { rows, sorted, listeners, flush, first: pageAfter(-1) };
}

function listen<Value>(source: Source<Value>) {
  const heard: Value[] = [];
  const stop = source((value) => heard.push(value), expect.unreachable);
  return { heard, stop, latest: () => heard.at(-1) as Value };
}

describe('chainPages', () => {
  it('adds a page on demand, until the list ends', () => {
    const { first, flush } = collection([1, 2, 3, 4]);
    const { latest } = listen(chainPages(first));
    flush();
    expect(latest().items).toEqual([1, 2, 3]);

    latest().showMore?.();
    expect(latest()).toMatchObject({ items: [1, 2, 3], loadingMore: true });
    flush();
    expect(latest()).toEqual({ items: [1, 2, 3, 4], showMore: null, loadingMore: false });
  });

  it('never shows a gap or a double while rows come and go, and closes every page', () => {
    const row = fc.nat(20);
    const step = fc.oneof(row, fc.constant('more' as const));
    fc.assert(
      fc.property(fc.array(row), fc.array(step), (initial, steps) => {
        const { rows, sorted, listeners, flush, first } = collection(initial);
        const { heard, latest, stop } = listen<Paged<number>>(chainPages(first));
        flush();
        for (const next of steps) {
          if (next === 'more') latest().showMore?.();
          else if (!rows.delete(next)) rows.add(next);
          flush();
          const { items, showMore } = latest();
          expect(items).toEqual(showMore ? sorted().slice(0, items.length) : sorted());
        }
        for (const { items } of heard) expect(new Set(items).size).toBe(items.length);
        stop();
        expect(listeners.size).toBe(0);
      }),
    );
  });
});
