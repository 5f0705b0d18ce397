import type { Paged } from './pages';
import type { Source } from './source';

/** Joins pages of uneven size, so that the list starts with, and grows by, `step` items or more. */
export function atLeast<Item>(step: number, list: Source<Paged<Item>>): Source<Paged<Item>> {
  return (emit, fail) => {
    let wanted = step;
    return list(({ items, showMore, loadingMore }) => {
      if (loadingMore) return;
      if (showMore && items.length < wanted) {
        showMore();
        return;
      }
      const grow = (): void => {
        wanted = items.length + step;
        emit({ items, showMore: grow, loadingMore: true });
        showMore?.();
      };
      emit({ items, showMore: showMore && grow, loadingMore: false });
    }, fail);
  };
}
