export const CATEGORIES = [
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

export type Category = (typeof CATEGORIES)[number];

export function findCategory(typed: string): Category | undefined {
  const wanted = typed.trim().replace(/\s+/g, ' ').toLowerCase();
  return CATEGORIES.find((category) => category.toLowerCase() === wanted);
}
