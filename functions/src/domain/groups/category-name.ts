import { isBuiltIn } from './built-in-categories';
import type { Category } from './categories';
import type { Translate } from '../language/messages';

/** The catalog words the built-in ones. Any other is called what the operator called it. */
export function categoryName(category: Category, t: Translate): string {
  return isBuiltIn(category) ? t(`categories.names.${category}`) : category;
}
