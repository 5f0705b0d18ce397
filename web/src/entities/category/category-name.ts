import { isBuiltIn } from '@domain/groups/built-in-categories';
import type { Category } from '@domain/groups/categories';
import type { Translate } from '@domain/language/messages';

/** The catalog words the built-in ones. Any other is called what the operator called it. */
export function categoryName(category: Category, t: Translate): string {
  return isBuiltIn(category) ? t(`categories.names.${category}`) : category;
}
