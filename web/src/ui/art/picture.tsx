import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { ACCENT_HUE, tint } from '@/theme/tokens';
import { Collage, type Spot } from './collage';

const PICTURES = {
  groups: { hue: 350, emoji: ['🎪', '🎨', '🎲'] },
  bookings: { hue: 78, emoji: ['🎟️', '📅', '✨'] },
  search: { hue: 222, emoji: ['🔍', '🧩', '🍃'] },
  error: { hue: 30, emoji: ['🔌', '🔧', '⚡'] },
  lost: { hue: 188, emoji: ['🧭', '🗺️', '🍃'] },
  locked: { hue: ACCENT_HUE, emoji: ['🔒', '💌', '✨'] },
  welcome: { hue: ACCENT_HUE, emoji: ['👋', '🎈', '✨'] },
  bell: { hue: 78, emoji: ['🔔', '💤', '✨'] },
} as const;

const SPOTS: readonly Spot[] = [
  [50, 50, 74, -6],
  [90, 78, 38, 14],
  [12, 22, 28, -12],
];

export type PictureName = keyof typeof PICTURES;

/** A small round illustration. */
export function Picture({ name, size }: { name: PictureName; size: number }): ReactNode {
  const { hue, emoji } = PICTURES[name];
  return (
    <Box
      sx={{ position: 'relative', flexShrink: 0, borderRadius: '50%' }}
      style={{ width: size, height: size, background: tint(hue, 'wash') }}
    >
      <Collage emoji={emoji} spots={SPOTS} eager />
    </Box>
  );
}
