import { tint } from '@/theme/tokens';

/** A coloured ground for artwork, lit from a point given in percent. */
export function backdrop(hue: number, x = 50, y = 50): string {
  return [
    `radial-gradient(circle at ${x}% ${y}%, ${tint(hue + 15, 'glow')}, transparent 70%)`,
    `linear-gradient(135deg, ${tint(hue - 14, 'ground')}, ${tint(hue + 22, 'ground')})`,
  ].join();
}
