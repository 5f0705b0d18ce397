import type { Category } from '@domain/groups/categories';
import { CATEGORY_ART } from '@/entities/category/category-art';
import { pick } from '@/lib/pick';
import { ARRANGEMENTS } from '@/ui/art/arrangements';
import { backdrop } from '@/ui/art/backdrop';
import type { Spot } from '@/ui/art/collage';

export interface Cover {
  background: string;
  emoji: readonly string[];
  spots: readonly Spot[];
}

/** A category's cover, with its lead, arrangement and shade chosen by the seed. */
export function composeCover(category: Category, seed: string): Cover {
  const { hue, emoji } = CATEGORY_ART[category];
  const lead = pick(emoji.slice(0, 3), `${seed} lead`);
  const spots = pick(Object.values(ARRANGEMENTS), `${seed} arrangement`);
  const [[x, y]] = spots;
  return {
    background: backdrop(hue + pick([-12, 0, 12], `${seed} shade`), x, y),
    emoji: [lead, ...emoji.filter((other) => other !== lead)],
    spots,
  };
}
