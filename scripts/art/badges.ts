import { ICON_PATH, LOGO } from '../../functions/src/domain/site-settings/logo';
import { AVATAR_PATHS } from '../../web/src/entities/person/avatars';

/** A square picture of one emoji on a coloured ground. */
export interface Badge {
  /** Its address on the site, which ends in .webp or .png. */
  path: string;
  emoji: string;
  size: number;
  /** The two ends of a gradient, as CSS colours. */
  ground: [string, string];
  rounded: boolean;
}

const AVATARS = [
  ['🦊', 200],
  ['🐼', 150],
  ['🐸', 340],
  ['🐙', 90],
  ['🦉', 290],
  ['🐨', 40],
  ['🐯', 250],
  ['🐧', 70],
  ['🐰', 310],
  ['🐢', 20],
  ['🐳', 110],
  ['🦁', 175],
] as const;

export const AVATAR_BADGES: readonly Badge[] = AVATARS.map(([emoji, hue], index): Badge => {
  const path = AVATAR_PATHS[index];
  if (!path) throw new RangeError(`There is no path for the avatar ${emoji}.`);
  const ground: Badge['ground'] = [`oklch(0.92 0.07 ${hue})`, `oklch(0.8 0.12 ${hue})`];
  return { path, emoji, size: 192, ground, rounded: false };
});

export const TOUCH_ICON_PATH = '/art/touch-icon.png';

/** The site's own mark, on this ground. */
export function markBadges(ground: Badge['ground']): Badge[] {
  const mark = { emoji: '🪁', ground, rounded: true };
  return [
    { ...mark, path: ICON_PATH, size: 96 },
    // For mail, where not every program shows WebP.
    { ...mark, path: LOGO.anywhere, size: 96 },
    { ...mark, path: TOUCH_ICON_PATH, size: 180, rounded: false },
  ];
}
