import {
  combineLatest,
  connect,
  distinctUntilChanged,
  filter,
  map,
  of,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';
import { LIMITS } from '@domain/limits';
import { switchMapOverlapping } from './operators';

export const PAGE_SIZE: number = LIMITS.screenful;

export interface Page<Item> {
  items: Item[];
  next: PageLink<Item> | null;
}

interface PageLink<Item> {
  /** Changes whenever the point where the page starts does. */
  key: string;
  source: Observable<Page<Item>>;
}

/** The first pages of a list, joined. */
export interface LoadedPages<Item> {
  items: Item[];
  pageCount: number;
  hasMore: boolean;
}

/** A list as a component shows it. */
export interface Paged<Item> {
  items: Item[];
  /** Adds a page; null at the end of the list. */
  showMore: (() => void) | null;
  loadingMore: boolean;
}

/**
 * As many live pages as are wanted, each starting where the one before it ends. When that point
 * moves, the list holds still until the later pages have caught up, so it never has a gap or a double.
 */
export function chainPages<Item>(
  first: Observable<Page<Item>>,
  wanted: Observable<number>,
): Observable<LoadedPages<Item>> {
  const wantedAfter = wanted.pipe(map((count) => count - 1));

  /** The pages from a link on, with its key. Null until they have loaded. */
  function follow(
    link: PageLink<Item> | null,
  ): Observable<{ key?: string; rest?: LoadedPages<Item> } | null> {
    if (!link) return of({});
    return chainPages(link.source, wantedAfter).pipe(
      map((rest) => ({ key: link.key, rest })),
      startWith(null),
    );
  }

  return combineLatest([first, wanted]).pipe(
    map(([page, count]) => ({ page, link: count > 1 ? page.next : null })),
    connect((heads) => {
      const tails = heads.pipe(
        map(({ link }) => link),
        distinctUntilChanged((before, after) => before?.key === after?.key),
        switchMap(follow),
      );
      return combineLatest([heads, tails]);
    }),
    filter(([{ link }, tail]) => tail !== null && tail.key === link?.key),
    map(([{ page }, tail]) => ({
      items: [...page.items, ...(tail?.rest?.items ?? [])],
      pageCount: 1 + (tail?.rest?.pageCount ?? 0),
      hasMore: tail?.rest?.hasMore ?? page.next !== null,
    })),
  );
}

/** The same pages, with the items of each turned into something live of their own. */
export function followItems<From, To>(
  pages: Observable<Page<From>>,
  leadsTo: (items: From[]) => Observable<To[]>,
): Observable<Page<To>> {
  return pages.pipe(
    switchMapOverlapping((page) => {
      const next = page.next && { ...page.next, source: followItems(page.next.source, leadsTo) };
      return leadsTo(page.items).pipe(map((items) => ({ items, next })));
    }),
  );
}

/** `want` asks for a number of pages, and `wanted` is the number that was last asked for. */
export function toPaged<Item>(
  { items, pageCount, hasMore }: LoadedPages<Item>,
  wanted: number,
  want: (pageCount: number) => void,
): Paged<Item> {
  return {
    items,
    showMore: hasMore ? () => want(pageCount + 1) : null,
    loadingMore: hasMore && pageCount < wanted,
  };
}
