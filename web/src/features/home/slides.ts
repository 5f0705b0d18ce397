import type { Category } from '@domain/groups/categories';
import { SITE } from '@domain/site';
import { ACCENT } from '@domain/site-settings/accent';
import { paths } from '@/lib/paths';

export interface Slide {
  /** Its messages are under `home.hero`, by this name. */
  name: 'start' | 'find' | 'makeTime';
  to: string;
  /** Its glow, and the two ends of its gradient. */
  colours: readonly [string, string, string];
  /** Whose artwork the three invitations carry. */
  categories: readonly [Category, Category, Category];
  /** Emoji scattered around the invitations. */
  confetti: readonly string[];
  photo: string | undefined;
}

/** Deep in both themes, so that the same white text suits the artwork and a darkened photo. */
function dusk(hue: number): Slide['colours'] {
  return [
    `oklch(0.74 0.16 ${hue + 45} / 0.9)`,
    `oklch(0.33 0.14 ${hue - 8})`,
    `oklch(0.5 0.19 ${hue + 8})`,
  ];
}

export const SLIDES: readonly Slide[] = [
  {
    name: 'start',
    to: paths.allGroups,
    colours: ACCENT.hero,
    categories: ['Photography', 'Board Games', 'Drawing & Painting'],
    confetti: ['✨', '🎈', '🌻'],
    photo: SITE.heroPhotos[0],
  },
  {
    name: 'find',
    to: paths.categories,
    colours: dusk(5),
    categories: ['Video Gaming', 'Cooking', 'Movies & TV'],
    confetti: ['👋', '🥳', '⭐'],
    photo: SITE.heroPhotos[1],
  },
  {
    name: 'makeTime',
    to: paths.allGroups,
    colours: dusk(245),
    categories: ['Running', 'Fishing', 'Reading'],
    confetti: ['🦋', '⏰', '🪴'],
    photo: SITE.heroPhotos[2],
  },
];
