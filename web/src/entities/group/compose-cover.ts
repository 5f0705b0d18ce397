import type { Category } from '@domain/groups/categories';
import { findCover, type SiteCover } from '@domain/groups/covers';
import type { Group } from '@domain/groups/group';
import { categoryArt } from '@/entities/category/category-art';
import { pick } from '@/lib/pick';
import { ARRANGEMENTS, BOUQUET } from '@/ui/art/arrangements';
import { backdrop } from '@/ui/art/backdrop';
import type { Spot } from '@/ui/art/collage';
import { checks, dots, night, rays, stripes } from '@/ui/art/patterns';

export interface Cover {
  hue: number;
  background: string;
  emoji: readonly string[];
  spots: readonly Spot[];
}

const ledBy = (lead: string, emoji: readonly string[]) => [...new Set([lead, ...emoji])];

/** A category's cover, with its lead, arrangement and shade chosen by the seed. */
export function composeCover(category: Category, seed: string): Cover {
  const art = categoryArt(category);
  const lead = pick(art.emoji.slice(0, 3), `${seed} lead`);
  const spots = pick(Object.values(ARRANGEMENTS), `${seed} arrangement`);
  const [[x, y]] = spots;
  const hue = art.hue + pick([-12, 0, 12], `${seed} shade`);
  return { hue, background: backdrop(hue, x, y), emoji: ledBy(lead, art.emoji), spots };
}

/** Groups store a variant's number, so the order stays. `turn` is from the category's hue. */
const VARIANTS = [
  { ground: backdrop, turn: 0, lead: 0, spots: ARRANGEMENTS.orbit },
  { ground: rays, turn: 70, lead: 1, spots: ARRANGEMENTS.closeUp },
  { ground: night, turn: 0, lead: 2, spots: ARRANGEMENTS.duet },
  { ground: dots, turn: -60, lead: 3, spots: ARRANGEMENTS.parade },
  { ground: stripes, turn: 180, lead: 0, spots: ARRANGEMENTS.spill },
  { ground: checks, turn: -120, lead: 1, spots: BOUQUET },
] as const;

/** One of the covers that an organiser can choose. */
export function siteCover({ category, variant }: SiteCover): Cover {
  const art = categoryArt(category);
  const { ground, turn, lead, spots } = VARIANTS[variant - 1] ?? VARIANTS[0];
  const hue = art.hue + turn;
  const emoji = ledBy(art.emoji[lead] ?? art.emoji[0], art.emoji);
  return { hue, background: ground(hue, spots[0][0], spots[0][1]), emoji, spots };
}

export type Covered = Pick<Group, 'id' | 'seriesId' | 'category' | 'cover'>;

/** The cover that was chosen, or else one that a whole series shares. */
export function coverOf({ id, seriesId, category, cover }: Covered): Cover {
  const chosen = findCover(cover);
  return chosen ? siteCover(chosen) : composeCover(category, seriesId ?? id);
}
