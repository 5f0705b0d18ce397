import type { Category } from '@domain/groups/categories';

export const categoriesWording = {
  page: 'Categories',
  title: 'Explore Categories',
  intro: 'Pick up an old favourite or try something new. There is a group for every kind of day.',
  view: 'View',
  blurbs: {
    Programming: 'Side projects, pairing and show-and-tell.',
    'Drawing & Painting': 'Sketch walks, life drawing and wet brushes.',
    Photography: 'Photo walks, from first light to last.',
    'Video Gaming': 'Co-op nights and friendly tournaments.',
    'Board Games': 'A table, a box and one more round.',
    Fishing: 'Early starts and quiet water.',
    Running: 'Park loops and trails, at every pace.',
    Cooking: 'Cook together, then eat together.',
    Reading: 'Book clubs and silent reading hours.',
    Writing: 'Prompts, sprints and kind first readers.',
    'Movies & TV': 'Watch it together, argue about it after.',
  } satisfies Record<Category, string>,
};
