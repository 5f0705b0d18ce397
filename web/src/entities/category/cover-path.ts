import type { Category } from '@domain/groups/categories';

/** The size that chats and social sites show a link's picture at. */
export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** A category's cover, or the site's, as one picture for link previews. `npm run art` draws them. */
export function coverPath(category: Category | 'site'): string {
  return `/art/covers/${category.toLowerCase().replace(/\W+/g, '-')}.jpg`;
}
