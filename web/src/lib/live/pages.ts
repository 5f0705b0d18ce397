import { LIMITS } from '@domain/limits';
import { follow, map, type Source } from './source';

export const PAGE_SIZE: number = LIMITS.screenful;

export interface Page<Item> {
  items: Item[];
  /** The page after this one. Its key changes whenever the point where it starts does. */
  next: PageLink<Item> | null;
}

export interface PageLink<Item> {
  key: string;
  source: Source<Page<Item>>;
}

export interface Paged<Item> {
  items: Item[];
  /** Adds a page; null at the end of the list. */
  showMore: (() => void) | null;
  loadingMore: boolean;
}

interface OpenPage<Item> {
  key: string;
  page?: Page<Item>;
  stop?: () => void;
}

/**
 * A list of live pages, each starting where the one before it ends. When that point moves, the
 * list holds still until the later pages have caught up, so it never has a gap or a double.
 */
export function chainPages<Item>(first: Source<Page<Item>>): Source<Paged<Item>> {
  return (emit, fail) => {
    const open: OpenPage<Item>[] = [];
    let wanted = 1;

    function closeFrom(index: number): void {
      for (const closed of open.splice(index)) closed.stop?.();
    }

    function openAt(index: number, { key, source }: PageLink<Item>): void {
      closeFrom(index);
      const opened: OpenPage<Item> = { key };
      open.push(opened);
      opened.stop = source((page) => {
        opened.page = page;
        settle();
      }, fail);
    }

    function settle(): void {
      const items: Item[] = [];
      let link: PageLink<Item> | null = { key: 'first', source: first };
      let index = 0;
      for (; link && index < wanted; index += 1) {
        const current: OpenPage<Item> | undefined = open[index];
        if (current?.key !== link.key) {
          openAt(index, link);
          return;
        }
        if (!current.page) return;
        items.push(...current.page.items);
        link = current.page.next;
      }
      closeFrom(index);
      const showMore = (): void => {
        wanted = index + 1;
        emit({ items, showMore, loadingMore: true });
        settle();
      };
      emit({ items, showMore: link && showMore, loadingMore: false });
    }

    settle();
    return () => closeFrom(0);
  };
}

/** The same pages, with the items of each turned into something live of their own. */
export function followItems<From, To>(
  pages: Source<Page<From>>,
  leadsTo: (items: From[]) => Source<To[]>,
): Source<Page<To>> {
  return follow(pages, (page) => {
    const next = page.next && { ...page.next, source: followItems(page.next.source, leadsTo) };
    return map(leadsTo(page.items), (items) => ({ items, next }));
  });
}
