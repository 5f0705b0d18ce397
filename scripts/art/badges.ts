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

const avatars = AVATARS.map(([emoji, hue], index): Badge => {
  const path = AVATAR_PATHS[index];
  if (!path) throw new RangeError(`There is no path for the avatar ${emoji}.`);
  const ground: Badge['ground'] = [`oklch(0.92 0.07 ${hue})`, `oklch(0.8 0.12 ${hue})`];
  return { path, emoji, size: 192, ground, rounded: false };
});

const logo: Omit<Badge, 'path' | 'size'> = {
  emoji: '🪁',
  ground: ['#7d5cff', '#3f1fb8'],
  rounded: true,
};

export const BADGES: readonly Badge[] = [
  ...avatars,
  { ...logo, path: '/art/logo.webp', size: 96 },
  // For mail, where not every program shows WebP.
  { ...logo, path: '/art/logo.png', size: 96 },
  { ...logo, path: '/art/touch-icon.png', size: 180, rounded: false },
];
