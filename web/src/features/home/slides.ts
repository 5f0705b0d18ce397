import type { Category } from '@domain/groups/categories';
import { SITE } from '@domain/site';
import { paths } from '@/lib/paths';
import { homeWording } from '@/wording/home';

export interface Slide {
  title: string;
  text: string;
  action: string;
  to: string;
  hue: number;
  /** The captions of three invitations, and the categories whose artwork they carry. */
  invitations: readonly string[];
  categories: readonly Category[];
  /** Emoji scattered around the invitations. */
  confetti: readonly string[];
  photo: string | undefined;
}

const { start, find, makeTime } = homeWording.hero;

export const SLIDES: readonly Slide[] = [
  {
    ...start,
    to: paths.allGroups,
    hue: 292,
    categories: ['Photography', 'Board Games', 'Drawing & Painting'],
    confetti: ['✨', '🎈', '🌻'],
    photo: SITE.heroPhotos[0],
  },
  {
    ...find,
    to: paths.categories,
    hue: 5,
    categories: ['Video Gaming', 'Cooking', 'Movies & TV'],
    confetti: ['👋', '🥳', '⭐'],
    photo: SITE.heroPhotos[1],
  },
  {
    ...makeTime,
    to: paths.allGroups,
    hue: 245,
    categories: ['Running', 'Fishing', 'Reading'],
    confetti: ['🦋', '⏰', '🪴'],
    photo: SITE.heroPhotos[2],
  },
];
