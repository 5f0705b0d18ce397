import { CATEGORIES, type Category } from './categories';
import { categorySlug } from './category-slug';

export const COVERS_PER_CATEGORY = 6;

/** One of the site's own covers. Its variant counts from 1. */
export interface SiteCover {
  category: Category;
  variant: number;
}

/** What a group stores as its `cover`, such as `board-games-2`. */
export function coverId({ category, variant }: SiteCover): string {
  return `${categorySlug(category)}-${variant}`;
}

export function findCover(id: string): SiteCover | null {
  const [, name, digits] = /^(.+)-([1-9]\d*)$/.exec(id) ?? [];
  const category = CATEGORIES.find((one) => categorySlug(one) === name);
  const variant = Number(digits);
  return category && variant <= COVERS_PER_CATEGORY ? { category, variant } : null;
}

/** A category's cover, as one picture for link previews and mail. For any other name, the site's. */
export function coverPath(category: Category): string {
  return `/art/covers/${CATEGORIES.includes(category) ? categorySlug(category) : 'site'}.jpg`;
}

/** That picture for a group, by the cover that was chosen or else by its category. */
export function groupCoverPath({ cover, category }: { cover: string; category: Category }): string {
  return coverPath(findCover(cover)?.category ?? category);
}
