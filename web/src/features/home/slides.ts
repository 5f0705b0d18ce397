import { SITE } from '@domain/site';
import { paths } from '@/lib/paths';
import { homeWording } from '@/wording/home';

export interface Slide {
  title: string;
  text: string;
  action: string;
  to: string;
  hue: number;
  emoji: readonly string[];
  photo: string | undefined;
}

const { start, find, makeTime } = homeWording.hero;

export const SLIDES: readonly Slide[] = [
  { ...start, to: paths.allGroups, hue: 292, emoji: ['🎨', '📷', '🎲', '🍳', '🎸', '🌻', '✨'] },
  { ...find, to: paths.categories, hue: 5, emoji: ['🥳', '🍿', '🎮', '🧩', '🎈', '☕', '⭐'] },
  { ...makeTime, to: paths.allGroups, hue: 205, emoji: ['⏰', '👟', '📚', '🎣', '🪴', '🏅', '🦋'] },
].map((slide, index) => ({ ...slide, photo: SITE.heroPhotos[index] }));
