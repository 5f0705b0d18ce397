/** The categories of every site. Its operator may add more. */
export const BUILT_IN_CATEGORIES = [
  'Programming',
  'Drawing & Painting',
  'Photography',
  'Video Gaming',
  'Board Games',
  'Fishing',
  'Running',
  'Cooking',
  'Reading',
  'Writing',
  'Movies & TV',
] as const;

export type BuiltInCategory = (typeof BUILT_IN_CATEGORIES)[number];

export function isBuiltIn(category: string): category is BuiltInCategory {
  return BUILT_IN_CATEGORIES.some((one) => one === category);
}
