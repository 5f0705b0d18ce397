import { isBuiltIn } from '@domain/groups/built-in-categories';
import { findAddedCategory, type Category } from '@domain/groups/categories';
import { BUILT_IN_ART, type CategoryArt } from './built-in-art';

/** For a group whose category the site no longer offers. */
const PLAIN: CategoryArt = { hue: 60, emoji: ['🎪', '🎈', '🥳', '✨', '⭐'] };

export function categoryArt(category: Category): CategoryArt {
  return isBuiltIn(category) ? BUILT_IN_ART[category] : (findAddedCategory(category) ?? PLAIN);
}
