import { SITE } from '../site';
import type { AddedCategory } from '../site-settings/added-categories';
import { BUILT_IN_CATEGORIES } from './built-in-categories';

/** A category's name. A group keeps its own, even once the site no longer offers it. */
export type Category = string;

/** Those that the site offers. */
export const CATEGORIES: readonly Category[] = [
  ...BUILT_IN_CATEGORIES,
  ...SITE.categories.map(({ name }) => name),
];

export function findCategory(typed: string): Category | undefined {
  const wanted = typed.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  return CATEGORIES.find((category) => category.toLowerCase() === wanted);
}

export function findAddedCategory(category: Category): AddedCategory | undefined {
  return SITE.categories.find(({ name }) => name === category);
}
