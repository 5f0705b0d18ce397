import type { Category } from '@domain/groups/categories';
import { SITE } from '@domain/site';
import { paths } from '@/lib/paths';

export interface Slide {
  /** Its messages are under `home.hero`, by this name. */
  name: 'start' | 'find' | 'makeTime';
  to: string;
  hue: number;
  /** Whose artwork the three invitations carry. */
  categories: readonly [Category, Category, Category];
  /** Emoji scattered around the invitations. */
  confetti: readonly string[];
  photo: string | undefined;
}

export const SLIDES: readonly Slide[] = [
  {
    name: 'start',
    to: paths.allGroups,
    hue: 292,
    categories: ['Photography', 'Board Games', 'Drawing & Painting'],
    confetti: ['✨', '🎈', '🌻'],
    photo: SITE.heroPhotos[0],
  },
  {
    name: 'find',
    to: paths.categories,
    hue: 5,
    categories: ['Video Gaming', 'Cooking', 'Movies & TV'],
    confetti: ['👋', '🥳', '⭐'],
    photo: SITE.heroPhotos[1],
  },
  {
    name: 'makeTime',
    to: paths.allGroups,
    hue: 245,
    categories: ['Running', 'Fishing', 'Reading'],
    confetti: ['🦋', '⏰', '🪴'],
    photo: SITE.heroPhotos[2],
  },
];
