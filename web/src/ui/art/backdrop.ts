import { ACCENT } from '@domain/site-settings/accent';
import { ACCENT_HUE, tint, type Hue } from '@/theme/tokens';

/** Faint discs that spread from a point, as a background layer. */
function ripples(centre: string): string {
  const disc = (from: number, to: number, alpha: number) =>
    `rgb(255 255 255 / ${alpha}) ${from + 0.2}% ${to}%`;
  const discs = [disc(0, 34, 0.2), disc(34, 54, 0.12), disc(54, 76, 0.06), disc(76, 100, 0)];
  return `radial-gradient(circle at ${centre}, ${discs.join()})`;
}

/** A coloured ground for artwork, lit from a point given in percent. */
export function backdrop(hue: Hue, x = 50, y = 50): string {
  const turn = hue === ACCENT_HUE ? ACCENT.artTurn : 0;
  return [
    ripples(`${x}% ${y}%`),
    `radial-gradient(circle at ${x}% ${y}%, ${tint(hue, 'glow', turn + 15)}, transparent 60%)`,
    `linear-gradient(135deg, ${tint(hue, 'ground', turn - 14)}, ${tint(hue, 'ground', turn + 22)})`,
  ].join();
}
