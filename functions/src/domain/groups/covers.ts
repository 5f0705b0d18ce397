import { CATEGORIES, type Category } from './categories';

export const COVERS_PER_CATEGORY = 6;

/** One of the site's own covers. Its variant counts from 1. */
export interface SiteCover {
  category: Category;
  variant: number;
}

const slug = (category: Category | 'site') => category.toLowerCase().replace(/\W+/g, '-');

/** What a group stores as its `cover`, such as `board-games-2`. */
export function coverId({ category, variant }: SiteCover): string {
  return `${slug(category)}-${variant}`;
}

export function findCover(id: string): SiteCover | null {
  const [, name, digits] = /^(.+)-([1-9]\d*)$/.exec(id) ?? [];
  const category = CATEGORIES.find((one) => slug(one) === name);
  const variant = Number(digits);
  return category && variant <= COVERS_PER_CATEGORY ? { category, variant } : null;
}

/** A category's cover, or the site's, as one picture for link previews and mail. `npm run art` draws them. */
export function coverPath(category: Category | 'site'): string {
  return `/art/covers/${slug(category)}.jpg`;
}

/** That picture for a group, by the cover that was chosen or else by its category. */
export function groupCoverPath({ cover, category }: { cover: string; category: Category }): string {
  return coverPath(findCover(cover)?.category ?? category);
}
