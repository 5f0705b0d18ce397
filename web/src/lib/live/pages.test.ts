import fc from 'fast-check';
import { BehaviorSubject, Observable } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { chainPages, toPaged, type LoadedPages, type Page } from './pages';

const PAGE_SIZE = 3;

/** A sorted collection of numbers whose listeners hear of changes only when told to. */
function collection(initial: number[]) {
  const rows = new Set(initial);
  const listeners = new Set<() => void>();
  const sorted = () => [...rows].sort((a, b) => a - b);

  function pageAfter(cursor: number): Observable<Page<number>> {
    return new Observable((subscriber) => {
      const report = () => {
        const rest = sorted().filter((row) => row > cursor);
        const items = rest.slice(0, PAGE_SIZE);
        const last = Math.max(...items);
        const more = rest.length > PAGE_SIZE;
        subscriber.next({
          items,
          next: more ? { key: String(last), source: pageAfter(last) } : null,
        });
      };
      listeners.add(report);
      return () => listeners.delete(report);
    });
  }

  // Iterating a Set also visits the listeners that open meanwhile.
  const flush = () => listeners.forEach((report) => report());
  return { rows, sorted, listeners, flush, first: pageAfter(-1) };
}

function listen(first: Observable<Page<number>>) {
  const wanted = new BehaviorSubject(1);
  const heard: LoadedPages<number>[] = [];
  const subscription = chainPages(first, wanted).subscribe((pages) => heard.push(pages));
  const latest = () =>
    toPaged(heard.at(-1) as LoadedPages<number>, wanted.value, (count) => wanted.next(count));
  return { heard, latest, stop: () => subscription.unsubscribe() };
}

describe('chainPages', () => {
  it('adds a page on demand, until the list ends', () => {
    const { first, flush } = collection([1, 2, 3, 4]);
    const { latest } = listen(first);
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
        const { heard, latest, stop } = listen(first);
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
